import { digestOfJson } from "../util/digest.ts";
import { durationMs } from "../util/duration.ts";
import { isJsonObject, type Json } from "../util/json.ts";
import { SVELTOS } from "./version.ts";

/**
 * One digest for a profile's spec and for the copy in its ClusterSummaries, which has been through
 * Sveltos's Go types: those drop zero values, add empty structs and respell durations.
 */
export function specDigest(spec: Json | undefined, profileKind: string): string {
  const { durations, confined: confinedFields, literalMaps, lateDefaults } = SVELTOS.spec;
  const settle = (node: Json, key: string, confined: boolean): Json | undefined => {
    if (typeof node === "string" && durations.includes(key)) return durationMs(node);
    if (Array.isArray(node))
      return node.length === 0 ? undefined : node.map((item) => settle(item, "", confined) ?? null);
    if (!isJsonObject(node)) return node || undefined;
    const entries = Object.entries(node).flatMap(([field, value]) => {
      if (literalMaps.includes(key)) return [[field, value]];
      const byDefault = lateDefaults[`${key}.${field}`];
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
