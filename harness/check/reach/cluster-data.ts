import { groupOf, type KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { templateData } from "../../sveltos/cluster.ts";
import { asV1beta2, CLUSTER_PARTS } from "../../sveltos/cluster-api.ts";
import { CAPI_CLUSTER, SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, objectsIn } from "../../util/json.ts";
import type { Found } from "../read/objects.ts";
import { mentions, type Reads } from "./reads.ts";

export type ClusterData = Omit<ClusterSpec, "name" | "namespace" | "labels">;

/** What templates can read of a cluster, beyond its name and labels. Less what would have Sveltos treat it otherwise. */
export function dataOf({ kind, metadata, spec }: KubeObject, find: (key: string) => Found | undefined): ClusterData {
  const kept = Object.entries(metadata.annotations ?? {}).filter(([key]) => !isSetting(key));
  const annotations = kept.length > 0 && {
    annotations: Object.fromEntries(kept.map(([key, value]) => [key, String(value)])),
  };
  const { paused: _, ...fields } = isJsonObject(spec) ? spec : {};
  if (kind !== CAPI_CLUSTER.kind)
    return { ...annotations, ...(fields.data !== undefined && { spec: { data: fields.data } }) };
  const parts = Object.entries(CLUSTER_PARTS).flatMap(([part, field]) => {
    const { apiGroup, apiVersion, kind, name } = objectsIn([fields[field] ?? null])[0] ?? {};
    const found = find(`${kind}.${apiGroup ?? groupOf(String(apiVersion))}/${metadata.namespace}/${name}`);
    return found ? [[part, found.object]] : [];
  });
  return { kind: "Cluster", ...annotations, spec: asV1beta2(fields), ...Object.fromEntries(parts) };
}

/** An annotation that Sveltos acts on. */
export function isSetting(annotation: string): boolean {
  return annotation.includes(SVELTOS_DOMAIN) || annotation.endsWith("/paused");
}

export function readsData({ fields, isOpaque }: Reads): boolean {
  return isOpaque || fields.length > 0;
}

/** The values that templates read. Of one that cannot be analysed, those that it mentions. */
export function dataRead(cluster: ClusterSpec, reads: Reads[]): Json {
  const readers = reads.filter(readsData);
  if (readers.length === 0) return [];
  const data = templateData(cluster);
  const candidates = [
    ...Object.keys(cluster.annotations ?? {}).map((key) => ["Cluster", "metadata", "annotations", key]),
    ...Object.keys(cluster.spec ?? {}).map((key) => ["Cluster", "spec", key]),
    ...Object.keys(data).flatMap((root) => (root === "Cluster" ? [] : [[root]])),
  ];
  const paths = readers.flatMap(({ fields, isOpaque, code }) => [
    ...fields,
    ...(isOpaque ? candidates.filter((path) => mentions(code, path.at(-1) ?? "")) : []),
  ]);
  return paths.map((path) => [path, valueAt(data, path) ?? null]);
}
