import type { z } from "zod";
import { type PathSegment, valueAt } from "../util/field-path.ts";
import { isJsonObject } from "../util/json.ts";
import { NAMES_CREDENTIAL, type SourceDocument } from "./documents.ts";
import { suggest } from "./suggest.ts";

const MISSING = "this field is required";
const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a map",
  record: "a map",
};

/** What is wrong with one value, where the schema has no words of its own. */
export function causeOf(issue: z.core.$ZodIssue, document: SourceDocument, path: PathSegment[]): string {
  switch (issue.code) {
    case "invalid_type":
      return wrongType([issue.expected], document, path);
    case "invalid_value":
      return wrongChoice(issue.values, document, path);
    case "too_small":
      if (issue.origin !== "number" && issue.origin !== "int" && issue.minimum === 1) return "must not be empty";
      return outOfRange(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "too_big":
      return outOfRange(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum);
    case "invalid_format": {
      const form = issue.format === "regex" ? `text that matches ${issue.pattern}` : `the format "${issue.format}"`;
      return `expected ${form}, found ${found(document, path)}`;
    }
    default:
      return `${found(document, path)} is not allowed here`;
  }
}

export function wrongType(
  types: string[],
  document: SourceDocument,
  path: PathSegment[],
  choices: readonly unknown[] = [],
): string {
  const value = valueAt(document.value, path);
  if (value === undefined) return MISSING;
  const wanted = [...types.map((type) => TYPE_NAMES[type] ?? type), ...choices.map((item) => JSON.stringify(item))];
  const mismatch = `expected ${listOf([...new Set(wanted)], "or")}, found ${found(document, path)}`;
  if (types.includes("string") && (typeof value === "number" || typeof value === "boolean")) {
    return `${mismatch}; ${isSecret(document, path) ? "put it in quotes" : `write "${written(document, path)}"`}`;
  }
  if (typeof value !== "string" || isSecret(document, path)) return mismatch;
  const quoted = types.includes("boolean") ? /^(true|false)$/ : types.includes("number") ? /^-?\d+$/ : undefined;
  if (quoted?.test(value)) return `${mismatch}; remove the quotes`;
  return mismatch + suggest(value, choices.map(String));
}

export function wrongChoice(choices: readonly unknown[], document: SourceDocument, path: PathSegment[]): string {
  const value = valueAt(document.value, path);
  const names = [...new Set(choices.map(String))];
  if (value === undefined) return `${MISSING}; write ${listOf(names, "or")}`;
  const hint = typeof value === "string" ? suggest(value, names) : "";
  return `expected ${listOf(names, "or")}, found ${found(document, path)}${hint}`;
}

export function listOf(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

function outOfRange(origin: string, relation: string, limit: number | bigint): string {
  if (origin === "string") return `must have ${relation} ${limit} characters`;
  return origin === "array" ? `must have ${relation} ${limit} items` : `must be ${relation} ${limit}`;
}

function found(document: SourceDocument, path: PathSegment[]): string {
  const value = valueAt(document.value, path);
  if (value === undefined || value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a map";
  // A bare document may be a key or a token, given by mistake.
  if (isSecret(document, path) || path.length === 0) return TYPE_NAMES[typeof value] ?? typeof value;
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  return typeof value === "number" ? `the number ${written(document, path)}` : written(document, path);
}

function written(document: SourceDocument, path: PathSegment[]): string {
  return document.sourceOf?.(path) ?? String(valueAt(document.value, path));
}

/** As `b` in a Secret's `{a: one,b}`: it reads as a key with no value, but is the rest of the value before it. */
export function isRestOfSecret(document: SourceDocument, path: PathSegment[]): boolean {
  const holder = path.slice(0, -1);
  const entries = valueAt(document.value, holder);
  if (valueAt(document.value, path) !== null || !isJsonObject(entries) || !isSecret(document, holder)) return false;
  const { line } = document.placeOf(path);
  return Object.keys(entries).some((key) => key !== path.at(-1) && document.placeOf([...holder, key]).line === line);
}

function isSecret(document: SourceDocument, path: PathSegment[]): boolean {
  const value = valueAt(document.value, path);
  // An environment variable's value goes by the variable's name.
  const key = path.at(-1) === "value" ? valueAt(document.value, [...path.slice(0, -1), "name"]) : path.at(-1);
  if (NAMES_CREDENTIAL.test(String(key).replace(/^secret$/, ""))) return true;
  if (typeof value === "string" && /[:=]/.test(value) && NAMES_CREDENTIAL.test(value)) return true;
  return path.some(
    (segment, depth) =>
      (segment === "data" || segment === "stringData") &&
      valueAt(document.value, [...path.slice(0, depth), "kind"]) === "Secret",
  );
}
