import { homedir } from "node:os";
import { type Document, parseAllDocuments, visit } from "yaml";
import { cacheDir } from "../host/cache.ts";
import type { Supervisor } from "../host/supervisor.ts";
import { credentialIn, type Secrets } from "../kube/secrets.ts";
import type { Plan } from "../plan/plan.ts";
import { packagePath } from "../util/package-root.ts";

const MIN_LENGTH = 4;
/** Shorter values, such as `true` and `8080`, are in every message. */
const MIN_PART_LENGTH = 6;
/** Of manifests that a Secret holds, the evidence names these anyway. */
const NAMING_KEYS = new Set(["apiVersion", "kind", "name", "namespace"]);

/** Gives the function that every message and log passes through on its way into the evidence. */
export function redactor(supervisor: Supervisor, plan: Plan, secrets: Secrets): (text: string) => string {
  for (const text of secretTexts(plan, secrets)) supervisor.keepSecret(text);
  const folders = [
    [supervisor.workDir, "<work>"],
    [cacheDir(), "<cache>"],
    [packagePath("").replace(/[\\/]$/, ""), "<fleetproof>"],
    [`${homedir()}/`, "~/"],
  ].filter(([folder = ""]) => folder.length > 2) as [string, string][];
  return (text) => {
    const lines = supervisor.redact(text).split("\n");
    const clean = lines.map((line) =>
      credentialIn(line, undefined) ? "[withheld: this line seemed to hold a credential]" : line,
    );
    return folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), clean.join("\n"));
  };
}

/** Each secret value and, where it is YAML such as Helm values, each value inside that the plan does not have in clear. */
export function secretTexts(plan: Plan, secrets: Secrets): string[] {
  const clear = JSON.stringify(plan);
  const wholes = [...secrets.values()].flatMap(formsOf);
  const parts = wholes
    .flatMap((text) => parseAllDocuments(text, { schema: "failsafe", logLevel: "silent" }))
    .flatMap(valuesIn)
    .flatMap(formsOf)
    .filter((text) => text.length >= MIN_PART_LENGTH && !clear.includes(text));
  // The longest first, so that no part of one is left when a shorter one goes.
  return [...new Set([...wholes, ...parts])].sort((a, b) => b.length - a.length);
}

function formsOf(value: string): string[] {
  const decoded = /^[A-Za-z0-9+/]+=*$/.test(value) ? [Buffer.from(value, "base64").toString()] : [];
  return [value, ...decoded].map((form) => form.trim()).filter((form) => form.length >= MIN_LENGTH);
}

function valuesIn(document: Document): string[] {
  const values: string[] = [];
  visit(document, {
    Pair: (_, { key }) => (NAMING_KEYS.has(String(key)) ? visit.SKIP : undefined),
    Scalar: (position, { value }) => void (position !== "key" && values.push(String(value))),
  });
  return values;
}
