import { isJsonObject, type Json } from "../util/json.ts";
import { SVELTOS_DOMAIN } from "./names.ts";

export type Functions = Record<string, (...values: Json[]) => Json>;

/** Only a real run can say what the template gives. */
export class Unknowable extends Error {}

/** Those of Go and Sprig from which names and versions are made. */
export const TEMPLATE_FUNCTIONS: Functions = {
  eq: (first, ...others) => others.some((other) => isEqual(first, other)),
  ne: (first, other) => !isEqual(first, other),
  not: (value) => !isTrue(value),
  and: (first, ...rest) => firstThatIs(false, [first, ...rest]),
  or: (first, ...rest) => firstThatIs(true, [first, ...rest]),
  index: (first, ...keys) => keys.reduce(itemOf, first),
  get: (map, key) => itemOf(map, key) ?? "",
  hasKey: (map, key) => itemOf(map, key) !== null,
  default: (fallback, value) => (isTrue(value) ? value : fallback),
  ternary: (yes, no, condition) => (isEqual(condition, true) ? yes : no),
  toString: (value: Json) => printed(value),
  lower: (value) => text(value).toLowerCase(),
  upper: (value) => text(value).toUpperCase(),
  trim: (value) => text(value).trim(),
  trimPrefix: (prefix, value) => text(value).slice(text(value).startsWith(text(prefix)) ? text(prefix).length : 0),
  trimSuffix: (suffix, value) =>
    text(value).slice(0, text(value).length - (text(value).endsWith(text(suffix)) ? text(suffix).length : 0)),
  trunc: (length, value) =>
    Number(length) < 0 ? text(value).slice(Number(length)) : text(value).slice(0, Number(length)),
  replace: (old, now, value) => text(value).replaceAll(text(old), () => text(now)),
  contains: (part, value) => text(value).includes(text(part)),
  hasPrefix: (prefix, value) => text(value).startsWith(text(prefix)),
  hasSuffix: (suffix, value) => text(value).endsWith(text(suffix)),
  printf: (format, ...values) => {
    const literals = text(format).split(/%[sv]/);
    if (literals.length !== values.length + 1 || literals.join("").includes("%")) throw new Unknowable();
    return literals.map((literal, index) => (index > 0 ? text(values[index - 1] ?? null) : "") + literal).join("");
  },
};

export function isTrue(value: Json): boolean {
  // A map that is empty in the plan may have keys that a controller adds.
  if (isJsonObject(value) && Object.keys(value).length === 0) throw new Unknowable();
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function printed(value: Json): string {
  return typeof value === "boolean" || Number.isInteger(value) ? String(value) : text(value);
}

function text(value: Json): string {
  if (typeof value !== "string") throw new Unknowable();
  return value;
}

function isEqual(a: Json, b: Json): boolean {
  if (a !== null && b !== null && (typeof a !== typeof b || typeof a === "object")) throw new Unknowable();
  return a === b;
}

function firstThatIs(wanted: boolean, values: Json[]): Json {
  return values.find((value, index) => index === values.length - 1 || isTrue(value) === wanted) ?? null;
}

/** A key is known to be absent only from labels, annotations and data, and only if no controller would set it. */
function itemOf(holder: Json, key: Json): Json {
  if (Array.isArray(holder) && typeof key === "number" && key in holder) return holder[key] as Json;
  if (!isJsonObject(holder)) throw new Unknowable();
  if (Object.hasOwn(holder, text(key))) return holder[text(key)] as Json;
  const values = Object.values(holder);
  const isClosed = values.length > 0 && values.every((value) => typeof value === "string");
  if (!isClosed || [SVELTOS_DOMAIN, "cluster.x-k8s.io"].some((domain) => text(key).includes(domain)))
    throw new Unknowable();
  return null;
}
