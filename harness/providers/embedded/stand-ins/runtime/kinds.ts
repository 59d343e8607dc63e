import type { KindRef } from "../../../../kube/objects.ts";
import { SVELTOS_LIB_API } from "../../../../sveltos/kinds.ts";

export const SVELTOS_CLUSTERS: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster" };

/** How Sveltos's API names a kind. */
export type GroupVersionKind = { group: string; version: string; kind: string };

export function kindOf({ group, version, kind }: GroupVersionKind): KindRef {
  return { apiVersion: group ? `${group}/${version}` : version, kind };
}
