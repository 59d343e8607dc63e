import { digestOfJson } from "../util/digest.ts";
import { durationMs } from "../util/duration.ts";
import { valueAt, withValueAt } from "../util/field-path.ts";
import { isJsonObject, type Json, objectsIn } from "../util/json.ts";
import { SVELTOS } from "./version.ts";
import { SVELTOS_VERSIONS, type SveltosVersion } from "./versions.ts";

/** The server fills these into the empty structs that Sveltos adds. Those of every version count, as a run may upgrade. */
const LATE_DEFAULTS: SveltosVersion["defaults"] = Object.assign(
  {},
  ...Object.values(SVELTOS_VERSIONS).map(({ defaults }) => defaults),
);

export type TemplateResources = { names: string[]; restOfSpec: string };

/**
 * One digest for a profile's spec and for the copy in its ClusterSummaries, which has been through
 * Sveltos's Go types: those drop zero values, add empty structs and respell durations.
 */
export function specDigest(spec: Json | undefined, profileKind: string): string {
  const { durations, confined: confinedFields, literalMaps } = SVELTOS.spec;
  const settle = (node: Json, key: string, confined: boolean): Json | undefined => {
    if (typeof node === "string" && durations.includes(key)) return durationMs(node);
    if (Array.isArray(node))
      return node.length === 0 ? undefined : node.map((item) => settle(item, "", confined) ?? null);
    if (!isJsonObject(node)) return node || undefined;
    const entries = Object.entries(node).flatMap(([field, value]) => {
      if (literalMaps.includes(key)) return [[field, value]];
      const byDefault = LATE_DEFAULTS[`${key}.${field}`];
      if (value === byDefault) return [];
      if (byDefault === true) return [[field, value]];
      if (confined && field === "namespace") return [];
      const kept = settle(value, field, confined || (profileKind === "Profile" && confinedFields.includes(field)));
      return kept === undefined ? [] : [[field, kept]];
    });
    return entries.length === 0 ? undefined : Object.fromEntries(entries);
  };
  return digestOfJson(settle(spec ?? null, "", false) ?? null);
}

/** What `templateResourceRefs` name, as `<namespace>/<name>`, and the digest of all else. Undefined if there are none. */
export function templateResourcesOf(spec: Json | undefined, profileKind: string): TemplateResources | undefined {
  const refs = objectsIn(valueAt(spec, "templateResourceRefs"));
  if (!isJsonObject(spec) || refs.length === 0) return undefined;
  const fields = ["resource.namespace", "resource.name"];
  const templateResourceRefs = refs.map((ref) =>
    fields.reduce((rest, field) => withValueAt(rest, field, undefined), ref),
  );
  return {
    names: refs.map((ref) => fields.map((field) => valueAt(ref, field) ?? "").join("/")),
    restOfSpec: specDigest({ ...spec, templateResourceRefs }, profileKind),
  };
}
