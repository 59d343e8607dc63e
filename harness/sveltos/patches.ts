import { unescapeToken } from "rfc6902/pointer.js";
import { tryParseDocuments } from "../files/documents.ts";
import { groupOf, type KubeObject } from "../kube/objects.ts";
import { valueAt, withValueAt } from "../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, textOf } from "../util/json.ts";

/** What a patch does at a path. With no value, the outcome is not known. */
type Effect = { path: string[]; value?: Json | undefined };

const IDENTITY = [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]];
/** For a patch that cannot be read: signs that it renames or deletes. */
const MAY_RENAME = /\$patch|\/metadata\/name|\/kind\b/;

/**
 * The fields that an object must have once a profile's patches are applied, less its drift exclusions.
 * Undefined if a patch may rename or delete it.
 */
export function knownAfterPatches(object: KubeObject, spec: Json | undefined): JsonObject | undefined {
  let known: JsonObject = objectsIn(valueAt(spec, "patchesFrom")).length > 0 ? {} : object;
  for (const { target, patch } of objectsIn(valueAt(spec, "patches"))) {
    const hit = hits(target, object);
    if (hit === "no") continue;
    const effects = effectsOf(String(patch));
    if (effects ? effects.some(changesIdentity) : MAY_RENAME.test(String(patch))) return undefined;
    if (!effects) known = {};
    const sure = hit === "yes" && known.kind !== undefined;
    for (const { path, value } of effects ?? []) known = withEffect(known, { path, value: sure ? value : undefined });
  }
  return excludedPaths(object, spec, "maybe").reduce((rest, path) => withEffect(rest, { path }), known);
}

/** The paths of an object that drift detection surely leaves alone, or also those that it may. */
export function excludedPaths(object: KubeObject, spec: Json | undefined, certainty: "yes" | "maybe"): string[][] {
  return objectsIn(valueAt(spec, "driftExclusions"))
    .filter(({ target }) => ["yes", certainty].includes(hits(target, object)))
    .flatMap(({ paths }) => (Array.isArray(paths) ? paths : []).map((pointer) => pathOfPointer(String(pointer))));
}

/** Whether a Kustomize target selects an object. Its names are regular expressions that must match whole. */
export function hits(target: Json | undefined, object: KubeObject): "yes" | "no" | "maybe" {
  if (!isJsonObject(target)) return "maybe";
  const { apiVersion, kind, metadata } = object;
  const own = { group: groupOf(apiVersion), version: apiVersion.split("/").at(-1), kind, ...metadata };
  const answers = (["group", "version", "kind", "name", "namespace"] as const).map((field) => {
    const [pattern, text] = [textOf(target[field]), own[field]];
    if (!pattern) return true;
    return text === undefined || !/^([\w.|-]|\.[*+])+$/.test(pattern)
      ? undefined
      : new RegExp(`^(${pattern})$`).test(text);
  });
  if (answers.includes(false)) return "no";
  return answers.includes(undefined) || target.labelSelector || target.annotationSelector ? "maybe" : "yes";
}

function effectsOf(patch: string): Effect[] | undefined {
  if (patch.includes("{{")) return undefined;
  return tryParseDocuments(patch, { lenient: true })?.flatMap(({ value }) =>
    isJsonObject(value) && value.op === undefined ? mergeEffects(value, []) : operationEffects(value),
  );
}

function operationEffects(operations: Json): Effect[] {
  return objectsIn([operations].flat())
    .filter(({ op }) => op !== "test")
    .flatMap(({ op, path, from, value }) => [
      { path: pathOfPointer(String(path)), value: op === "add" || op === "replace" ? value : undefined },
      ...(op === "move" ? [{ path: pathOfPointer(String(from)) }] : []),
    ]);
}

/** A strategic merge takes its own kind and name as an address, and merges lists by keys that only a schema knows. */
function mergeEffects(node: Json, path: string[]): Effect[] {
  if (IDENTITY.some((field) => String(field) === String(path))) return [];
  if (!isJsonObject(node)) return [{ path, value: node === null || Array.isArray(node) ? undefined : node }];
  if (Object.keys(node).some((key) => key.startsWith("$"))) return [{ path }];
  return Object.entries(node).flatMap(([key, child]) => mergeEffects(child, [...path, key]));
}

function changesIdentity({ path }: Effect): boolean {
  return IDENTITY.some((field) => path.every((key, index) => field[index] === key));
}

/** A change inside a list may move its other items, so all of the list becomes unknown. */
function withEffect(object: JsonObject, { path, value }: Effect): JsonObject {
  const inList = path.findIndex((key) => /^(\d+|-)$/.test(key));
  const whole = inList < 0 ? path : path.slice(0, inList);
  const isBlocked = whole.some((_, depth) => !isJsonObject(valueAt(object, whole.slice(0, depth)) ?? {}));
  if (inList < 0 && value !== undefined && !isBlocked) return withValueAt(object, path, value);
  if (whole.length === 0) return {};
  return valueAt(object, whole) === undefined ? object : withValueAt(object, whole, undefined);
}

function pathOfPointer(pointer: string): string[] {
  return pointer.split("/").slice(1).map(unescapeToken);
}
