import { z } from "zod";
import { schemalessDefinition, versionOf } from "../kube/definitions.ts";
import { groupOf, type KubeObject, kindKey } from "../kube/objects.ts";
import { valueAt, withValueAt } from "../util/field-path.ts";
import { groupBy } from "../util/group-by.ts";
import { type Json, type JsonObject, objectsIn, textOf } from "../util/json.ts";
import type { RegisteredCluster } from "./cluster.ts";
import { CAPI_CLUSTER } from "./names.ts";

/** The fields of a Cluster's spec that name other objects, which Sveltos reads before it fills in any template. */
export const CLUSTER_PARTS = { infrastructure: "infrastructureRef", controlPlane: "controlPlaneRef" } as const;
export type ClusterPart = keyof typeof CLUSTER_PARTS;

const text = z.string().optional();
const port = z.int().optional();
const range = z.looseObject({ cidrBlocks: z.array(z.string()).optional() }).optional();
const ref = z.looseObject({ apiGroup: text, apiVersion: text, kind: z.string(), name: z.string() }).optional();

/** Sveltos stops seeing every Cluster if one has a field of the wrong type. */
export const clusterSpecSchema = z.looseObject({
  paused: z.literal(false, "Sveltos deploys nothing to a paused cluster").optional(),
  clusterNetwork: z.looseObject({ apiServerPort: port, pods: range, services: range, serviceDomain: text }).optional(),
  controlPlaneEndpoint: z.looseObject({ host: text, port }).optional(),
  controlPlaneRef: ref,
  infrastructureRef: ref,
  topology: z
    .looseObject({ version: text, variables: z.array(z.looseObject({ name: z.string() })).optional() })
    .optional(),
});

/** Sveltos reads Clusters as v1beta2, to which Cluster API converts those that were written as v1beta1. */
export function asV1beta2(spec: JsonObject): JsonObject {
  const moves: [from: string, to: string, convert?: (value: Json) => Json][] = [
    ["topology.class", "topology.classRef.name"],
    ["topology.classNamespace", "topology.classRef.namespace"],
    ...Object.values(CLUSTER_PARTS).map((field): (typeof moves)[number] => [
      `${field}.apiVersion`,
      `${field}.apiGroup`,
      (apiVersion) => groupOf(String(apiVersion)),
    ]),
  ];
  return moves.reduce((result, [from, to, convert = (value: Json): Json => value]) => {
    const value = valueAt(result, from);
    return value === undefined ? result : withValueAt(withValueAt(result, from, undefined), to, convert(value));
  }, spec);
}

/** With each part named in the spec, and with an empty part for each that the spec names alone. */
export function withParts<C extends RegisteredCluster>(cluster: C): C {
  const result = { ...cluster };
  for (const [part, field] of Object.entries(CLUSTER_PARTS) as [ClusterPart, string][]) {
    const [named] = objectsIn([cluster.spec?.[field] ?? null]);
    const given =
      cluster[part] ?? (named && { apiVersion: `${named.apiGroup}/v1beta2`, kind: String(named.kind), metadata: {} });
    if (!given) continue;
    const metadata = { name: textOf(named?.name) ?? cluster.name, ...given.metadata, namespace: cluster.namespace };
    const reference = { apiGroup: groupOf(given.apiVersion), kind: given.kind, name: metadata.name };
    Object.assign(result, { spec: { ...result.spec, [field]: reference }, [part]: { ...given, metadata } });
  }
  return result;
}

export function partsOf({ infrastructure, controlPlane }: RegisteredCluster): KubeObject[] {
  return [infrastructure, controlPlane].flatMap((part) => part ?? []);
}

/** The CRDs that Sveltos needs, to take these clusters as Cluster API's. */
export function clusterApiDefinitions(clusters: RegisteredCluster[]): KubeObject[] {
  if (!clusters.some(({ kind }) => kind)) return [];
  const parts = [...groupBy(clusters.flatMap(partsOf), kindKey).values()].map((same) => {
    const [first] = same as [KubeObject];
    // By this label Sveltos learns which version of the kind to ask for.
    const labels = { [CAPI_CLUSTER.apiVersion]: versionOf(first) };
    return schemalessDefinition(first, { labels, versions: same.map(versionOf) });
  });
  return [
    schemalessDefinition(CAPI_CLUSTER, { versions: ["v1beta1"] }),
    schemalessDefinition({ ...CAPI_CLUSTER, kind: "Machine" }),
    ...parts,
  ];
}
