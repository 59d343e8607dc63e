import type { Entry } from "../../evidence/entries.ts";
import { PROVIDER_NAMES } from "../../plan/fleet.ts";
import { isJsonObject, type JsonObject } from "../../util/json.ts";
import { quoted } from "../unsound.ts";

// Written by hand, because loading zod would take a quarter of the time that `verify` has.

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === "string";
const number: Test = Number.isFinite;
const flag: Test = (value) => typeof value === "boolean";
const texts: Test = (value) => Array.isArray(value) && value.every(text);
const time: Test = (value) => typeof value === "string" && !Number.isNaN(Date.parse(value));
const oneOf =
  (...allowed: unknown[]): Test =>
  (value) =>
    allowed.includes(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

const SHAPES: Record<Entry["type"], Record<string, Test>> = {
  run: {
    id: text,
    startedAt: time,
    planDigest: text,
    judge: (value) => Number.isInteger(value) && Number(value) >= 1,
    provider: oneOf(...PROVIDER_NAMES),
    user: text,
    platform: text,
    version: text,
    commit: optional(text),
    uncommittedChanges: optional(flag),
    sabotage: optional((value) => isJsonObject(value) && text(value.name) && text(value.does)),
    reproduces: optional(text),
  },
  component: { name: text, version: text, digest: text, kind: oneOf("real", "stand-in"), note: optional(text) },
  source: { name: text, url: text, digest: text, locked: flag },
  accommodation: { text },
  phase: { name: text },
  cluster: { cluster: text, audited: flag },
  watch: { cluster: text, kind: text, state: oneOf("synced", "unserved", "gap") },
  object: {
    cluster: text,
    apiVersion: text,
    kind: text,
    name: text,
    change: oneOf("listed", "added", "modified", "deleted"),
    fields: isJsonObject,
  },
  write: { cluster: text, actor: text, verb: text, resource: text, code: number },
  barrier: { cluster: text, since: number, count: number },
  action: { step: text, action: text, cluster: optional(text), data: isJsonObject },
  "step-end": {
    step: text,
    outcome: oneOf("settled", "timeout", "halted"),
    faults: texts,
    waitedMs: number,
    quietMs: number,
  },
  log: { file: text, digest: text },
  end: { outcome: oneOf("finished", "halted", "interrupted", "error"), reason: optional(text) },
};

/** Why this is no evidence record, if it is none. */
export function shapeProblem(record: JsonObject): string | undefined {
  const { type } = record;
  if (typeof type !== "string" || !Object.hasOwn(SHAPES, type)) return `has the unknown type ${quoted(type)}`;
  if (!number(record.t)) return `has no valid time: t is ${quoted(record.t)}`;
  const wrong = Object.entries(SHAPES[type as Entry["type"]]).find(([field, test]) => !test(record[field]))?.[0];
  return wrong && `is no valid ${type} record: its ${wrong} is ${quoted(record[wrong])}`;
}
