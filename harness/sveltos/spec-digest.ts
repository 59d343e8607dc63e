import { digestOfJson } from "../util/digest.ts";
import { durationMs } from "../util/duration.ts";
import { isJsonObject, type Json } from "../util/json.ts";

const DURATION_FIELDS = new Set(["timeout", "interval"]);
/** Sveltos overwrites the namespaces under these in a namespaced Profile. */
const CONFINED_FIELDS = new Set(["clusterRefs", "policyRefs", "kustomizationRefs", "registryCredentialsConfig"]);
/** An empty value here still means something. */
const LITERAL_MAPS = new Set(["matchLabels", "extraLabels", "extraAnnotations", "labels", "values"]);
/** The server fills these into the empty structs that Sveltos adds to a chart's `options`. */
const LATE_DEFAULTS = new Map<string, Json>([
  ["installOptions.createNamespace", true],
  ["installOptions.replace", true],
  ["upgradeOptions.maxHistory", 2],
]);

/**
 * One digest for a profile's spec and for the copy in its ClusterSummaries, which has been through
 * Sveltos's Go types: those drop zero values, add empty structs and respell durations.
 */
export function specDigest(spec: Json | undefined, profileKind: string): string {
  const settle = (node: Json, key: string, confined: boolean): Json | undefined => {
    if (typeof node === "string" && DURATION_FIELDS.has(key)) return durationMs(node);
    if (Array.isArray(node))
      return node.length === 0 ? undefined : node.map((item) => settle(item, "", confined) ?? null);
    if (!isJsonObject(node)) return node || undefined;
    const entries = Object.entries(node).flatMap(([field, value]) => {
      if (LITERAL_MAPS.has(key)) return [[field, value]];
      const byDefault = LATE_DEFAULTS.get(`${key}.${field}`);
      if (value === byDefault) return [];
      if (byDefault === true) return [[field, value]];
      if (confined && field === "namespace") return [];
      const kept = settle(value, field, confined || (profileKind === "Profile" && CONFINED_FIELDS.has(field)));
      return kept === undefined ? [] : [[field, kept]];
    });
    return entries.length === 0 ? undefined : Object.fromEntries(entries);
  };
  return digestOfJson(settle(spec ?? null, "", false) ?? null);
}
