import { homedir } from "node:os";
import type { Entry, FieldChange, ObjectEntry } from "../evidence/entries.ts";
import { cacheDir } from "../host/cache.ts";
import { type Secrets, withoutCredentials } from "../kube/secrets.ts";
import type { Plan } from "../plan/plan.ts";
import { Sealer } from "../scenario/secrets/sealer.ts";
import { isJsonObject, type Json, mapStrings } from "../util/json.ts";
import { packagePath } from "../util/package-root.ts";
import type { Redactor } from "../util/redactor.ts";
import type { RunEvent } from "./options.ts";

/** The fields that hold somebody's words, in any entry and at any depth. Other strings are names and states. */
const PROSE = new Set([
  "message",
  "messages",
  "reason",
  "failure",
  "problem",
  "why",
  "faults",
  "text",
  "note",
  "maker",
]);

/** All that a run writes or tells passes through here. The receipt and the reports come from the plan and the entries. */
export class Redaction {
  /** For the supervisor, which adds the fleet's own tokens and keys. */
  readonly redactor: Redactor;
  readonly #sealer: Sealer;
  /** What steps look for in messages. */
  readonly #phrases: string[];
  readonly #folders: [folder: string, name: string][] = [];

  constructor(plan: Plan, secrets: Secrets) {
    this.#sealer = new Sealer(plan, secrets);
    this.redactor = this.#sealer.redactor;
    this.#phrases = [
      ...new Set(plan.steps.flatMap(({ compliance = [] }) => compliance.flatMap(({ because }) => because ?? []))),
    ];
    this.nameFolder(`${homedir()}/`, "~/");
    this.nameFolder(packagePath("").replace(/[\\/]$/, ""), "<fleetproof>");
    this.nameFolder(cacheDir(), "<cache>");
  }

  /** The evidence has no path of this machine. A folder may be inside one that was named before. */
  nameFolder(folder: string, name: string): void {
    if (folder.length > 2) this.#folders.unshift([folder, name]);
  }

  /** A message or a log. Whoever cuts one short does so after this, since half a secret would not be found. */
  text(text: string): string {
    const clean = withoutCredentials(this.redactor.redact(text), (value) => this.#sealer.isClear(value));
    const named = this.#folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), clean);
    // Such a phrase may be part of a secret value, as of a policy's message in a Secret.
    const lost = this.#phrases.filter((phrase) => text.includes(phrase) && !named.includes(phrase));
    return lost.map((phrase) => `(${phrase}) `).join("") + named;
  }

  entry(entry: Entry): Entry {
    if (entry.type === "write") return entry;
    return entry.type === "object" ? this.#object(entry) : this.#prose(entry);
  }

  /** Other events tell of claims, which are judged from the entries. */
  event(event: RunEvent): RunEvent {
    return event.type === "progress" ? { ...event, message: this.redactor.redact(event.message) } : event;
  }

  #object(entry: ObjectEntry): ObjectEntry {
    const { fields, facts, deployed } = entry;
    const sealer = this.#sealer;
    const change = <T extends FieldChange>(one: T): T => ({
      ...one,
      path: sealer.path(one.path),
      from: one.from && sealer.value(one.from),
      to: one.to && sealer.value(one.to),
    });
    return {
      ...entry,
      fields: sealer.fields(fields),
      facts: facts && {
        ...this.#prose(facts),
        ...(isJsonObject(facts.values) && { values: sealer.fields(facts.values) }),
      },
      deployed: deployed && {
        ...deployed,
        changes: deployed.changes?.map(change),
        differences: deployed.differences?.map(change),
        progress: this.#prose(deployed.progress),
      },
    };
  }

  #prose<T>(node: T): T {
    if (Array.isArray(node)) return node.map((item) => this.#prose(item)) as T;
    if (!isJsonObject(node)) return node;
    const clean = (key: string, item: Json): Json => {
      // Their keys are the user's paths.
      if (key === "values" || key === "fields") return item;
      return PROSE.has(key) ? mapStrings(item, (text) => this.text(text)) : this.#prose(item);
    };
    return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, clean(key, item)])) as T;
  }
}
