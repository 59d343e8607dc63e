import type { Action } from "../../evidence/actions.ts";
import type { Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { suggest } from "../../files/suggest.ts";
import type { FieldSchema } from "../../kube/field-schema.ts";
import type { KindRef } from "../../kube/objects.ts";
import { amountOf, sameQuantity } from "../../kube/quantity.ts";
import { isHashed } from "../../kube/secrets.ts";
import type { ObjectCondition } from "../../plan/step.ts";
import { formatPath, isWithin, type PathSegment, parsePath, valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, sameJson } from "../../util/json.ts";
import { listed, shown } from "../../util/words.ts";
import { broken, type Finding, pending } from "../claim.ts";

/** A condition, an entry of a rollout's `expect`, or a checkpoint's `seenIn`. */
export type FieldDemands = KindRef & Pick<ObjectCondition, "fields" | "changed" | "unchanged">;

const TYPES: Record<string, [words: string, fits: (value: Json) => boolean]> = {
  string: ["text", (value) => typeof value === "string"],
  integer: ["a whole number", Number.isInteger],
  number: ["a number", (value) => typeof value === "number"],
  boolean: ["true or false", (value) => typeof value === "boolean"],
  array: ["a list", Array.isArray],
  object: ["a map", isJsonObject],
  quantity: ["a quantity", (value) => amountOf(value) !== undefined],
  "int-or-string": ["a whole number or text", (value) => Number.isInteger(value) || typeof value === "string"],
};

/** Each path that is asked about, with the value asked of it if there is one. Those inside a map or a list count too. */
export function demandedPaths({ fields, changed = [], unchanged }: FieldDemands): [string, Json | undefined][] {
  const within = (path: string, value: Json): [string, Json][] => [
    [path, value],
    ...keysOf(value).flatMap((key) => within(below(path, key), valueAt(value, [key]) ?? null)),
  ];
  const compared = [...changed, ...(Array.isArray(unchanged) ? unchanged : [])];
  return [
    ...Object.entries(fields).flatMap(([path, value]) => within(path, value)),
    ...compared.map((path): [string, undefined] => [path, undefined]),
  ];
}

/** The fields of recorded objects, read as the server's schema says. */
export class Fields {
  readonly #demands: FieldDemands;
  readonly #reads: Action<"schema-read">[];
  /** Judge 1 read no schema. */
  readonly #needsSchema: boolean;

  constructor({ history, to }: Window, demands: FieldDemands) {
    this.#demands = demands;
    this.#reads = history
      .all("schema-read")
      .filter(({ seq, data }) => seq <= to && data.apiVersion === demands.apiVersion && data.kind === demands.kind);
    this.#needsSchema = history.of("run").some(({ judge }) => judge > 1);
  }

  /** The finding, unless the demands are wrong, or would pass without having been checked. */
  checked(finding: Finding): Finding {
    const demanded = demandedPaths(this.#demands);
    for (const [path, value] of demanded) {
      const read = this.#readOf(path);
      const problem = read && problemWith(path, value, read.data.fields[path] ?? {});
      if (problem) return broken(`the condition is wrong: ${problem}`, read);
    }
    const isUnchecked = this.#needsSchema && demanded.some(([path]) => !this.#readOf(path));
    return isUnchecked && finding.state === "satisfied"
      ? pending(`the schema of ${this.#demands.kind} in ${this.#demands.apiVersion} has not been read`)
      : finding;
  }

  /** The one place where an omitted zero is zero. */
  valueOf(object: Version, path: string): Json | undefined {
    if (Object.hasOwn(object.fields, path)) return object.fields[path];
    return object.omitted?.includes(path) ? this.#schemaOf(path)?.zero : undefined;
  }

  valuesOf(object: Version, paths: string[]): Partial<JsonObject> {
    return Object.fromEntries(paths.map((path) => [path, this.valueOf(object, path)]));
  }

  /** Whether an object has this value. `null` stands for none. */
  has(object: Version, path: string, value: Json): boolean {
    if (value === null) return (object.fields[path] ?? null) === null;
    return this.#same(path, value, this.valueOf(object, path));
  }

  /** For `never`: where the schema allows anything, what may be the value counts as the value. */
  mayHave(object: Version, path: string, value: Json): boolean {
    if (this.has(object, path, value)) return true;
    const schema = this.#schemaOf(path);
    if (!schema || schema.type !== undefined) return false;
    if (object.omitted?.includes(path)) return isWithin(path, "status") && !value;
    return sameQuantity(value, object.fields[path] ?? null);
  }

  isSameIn(a: Version, b: Version, path: string): boolean {
    return this.#same(path, this.valueOf(a, path), this.valueOf(b, path));
  }

  /** Whether a field is zero only because no controller has reported yet, which is not the result that a step waits for. */
  awaitStatus({ noStatus, omitted = [] }: Version): boolean {
    const isOmitted = ([path]: [string, unknown]): boolean => isWithin(path, "status") && omitted.includes(path);
    return noStatus === true && demandedPaths(this.#demands).some((one) => one[1] !== null && isOmitted(one));
  }

  #same(path: string, a: Json | undefined, b: Json | undefined): boolean {
    if (sameJson(a, b)) return true;
    if (this.#schemaOf(path)?.type === "quantity") return amountOf(a) !== undefined && amountOf(a) === amountOf(b);
    const areLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    if (!areLists && !(isJsonObject(a) && isJsonObject(b))) return false;
    return [...keysOf(a), ...keysOf(b)].every((key) => {
      const inner = below(path, key);
      const [left, right] = [a, b].map((side) => valueAt(side, [key]) ?? this.#schemaOf(inner)?.zero);
      return this.#same(inner, left, right);
    });
  }

  #schemaOf(path: string): FieldSchema | undefined {
    return this.#readOf(path)?.data.fields[path];
  }

  #readOf(path: string): Action<"schema-read"> | undefined {
    return this.#reads.findLast(({ data }) => Object.hasOwn(data.fields, path));
  }
}

function problemWith(path: string, value: Json | undefined, schema: FieldSchema): string | undefined {
  if (schema.wrong) return schema.wrong;
  if (value === undefined || value === null || sameJson(value, schema.zero)) return undefined;
  const [words, fits] = TYPES[schema.type ?? ""] ?? [];
  if (fits && !fits(value)) return `${path} is ${words}, and ${shown(value)} is not`;
  if (!schema.enum || schema.enum.some((one) => sameJson(one, value)) || isHashed(String(value))) return undefined;
  const hint = suggest(String(value), schema.enum.map(String)) || `; it can be ${listed(schema.enum.map(shown))}`;
  return `${path} cannot be ${shown(value)}${hint}`;
}

function keysOf(value: Json | undefined): PathSegment[] {
  if (Array.isArray(value)) return [...value.keys()];
  return isJsonObject(value) ? Object.keys(value) : [];
}

function below(path: string, key: PathSegment): string {
  return formatPath([...parsePath(path), key]);
}
