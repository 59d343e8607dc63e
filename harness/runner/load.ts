import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { documentOf, readDocument, type SourceDocument } from "../files/documents.ts";
import { INPUT_LIMITS, TOO_DEEP } from "../files/limits.ts";
import { provesSomething } from "../plan/effects.ts";
import { makePlan, type Planned, type PlanOptions } from "../scenario/make-plan.ts";
import { InputError, messageOf } from "../util/errors.ts";
import type { Json } from "../util/json.ts";

export const SCRIPT_ENDING = /\.[cm]?[jt]s$/;

/** Reads and plans a scenario. One in TypeScript is run to get its data; nothing else ever runs a scenario file. */
export async function loadPlan(file: string, options: PlanOptions = {}): Promise<Planned> {
  if (SCRIPT_ENDING.test(file)) return planOfValue(await importScenario(file), file, options);
  return planOf(readDocument(file), file, options);
}

/** Plans a scenario that code made. Its paths start from the directory of `file`. */
export async function planOfValue(scenario: object, file: string, options: PlanOptions = {}): Promise<Planned> {
  return planOf(documentOf(jsonOf(scenario, file), file), file, options);
}

async function planOf(document: SourceDocument, file: string, options: PlanOptions): Promise<Planned> {
  const planned = await makePlan(document, file, options);
  const { plan } = planned;
  if (!plan.steps.some((step) => provesSomething(plan, step))) {
    throw new InputError(
      "there is nothing to prove: no step reaches a cluster or expects anything",
      document.placeOf(["steps"]),
    );
  }
  return planned;
}

async function importScenario(file: string): Promise<object> {
  if (!existsSync(file)) throw new InputError("there is no such file", { file });
  const { createJiti } = await import("jiti");
  // The alias lets a file outside any project import `defineScenario`.
  const schema = fileURLToPath(
    new URL(`../scenario/schema${import.meta.url.endsWith(".ts") ? ".ts" : ".js"}`, import.meta.url),
  );
  const jiti = createJiti(import.meta.url, {
    alias: { fleetproof: schema },
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
  });
  let exported: unknown;
  try {
    const module = (await jiti.import(resolve(file))) as { default?: unknown; apiVersion?: unknown } | null;
    // CommonJS has no default export.
    exported = module?.default ?? (module?.apiVersion ? module : undefined);
  } catch (error) {
    // A literal that is nested deeply enough overflows the compiler's stack.
    if (/Maximum call stack size/.test(messageOf(error)))
      throw new InputError(`${TOO_DEEP}, or its code calls itself without end`, { file });
    const trace = `${messageOf(error)}\n${error instanceof Error ? error.stack : ""}`;
    const line = Number(/^:(\d+)/.exec(trace.split(resolve(file))[1] ?? "")?.[1]) || undefined;
    throw new InputError(messageOf(error).split("\n")[0] ?? "", { file, line });
  }
  if (typeof exported !== "object" || exported === null)
    throw new InputError("it must `export default defineScenario({...})`", { file });
  return exported;
}

/**
 * JSON.stringify alone would drop a function, turn a Map into `{}` and NaN into null, so that a check would vanish. It
 * would also overflow the stack on deep nesting, and never end on a value that is shared at every level.
 */
function jsonOf(scenario: object, file: string): Json {
  const ancestors: unknown[] = [];
  let values = 0;
  function onlyData(this: unknown, key: string, value: unknown): unknown {
    ancestors.length = ancestors.lastIndexOf(this) + 1;
    if (++values > INPUT_LIMITS.values)
      throw new InputError(`this has more than the limit of ${INPUT_LIMITS.values} keys and values`, { file });
    const isCollection = typeof value === "object" && value !== null;
    if (isCollection && ancestors.includes(value)) throw new Error(`${key} refers back to a value that holds it`);
    if (isCollection && ancestors.push(value) > INPUT_LIMITS.depth) throw new InputError(TOO_DEEP, { file });
    const isOpaque = isCollection && !/Object|Array/.test(tagOf(value));
    const isOdd = ["function", "symbol", "bigint"].includes(typeof value);
    if (!isOpaque && !isOdd && (typeof value !== "number" || Number.isFinite(value))) return value;
    throw new Error(`${key || "it"} is ${typeof value === "number" ? value : `a ${tagOf(value)}`}`);
  }
  try {
    return JSON.parse(JSON.stringify(scenario ?? null, onlyData)) as Json;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`a scenario is plain data, but ${messageOf(error).split("\n")[0]}`, { file });
  }
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
