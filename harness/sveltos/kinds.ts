import { isKind } from "../kube/kinds.ts";
import type { KindRef } from "../kube/objects.ts";

export const SVELTOS_CONFIG_API = "config.projectsveltos.io/v1beta1";
export const SVELTOS_LIB_API = "lib.projectsveltos.io/v1beta1";

export const CLUSTER_PROFILE: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterProfile" };
export const PROFILE: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "Profile" };
export const CLUSTER_SUMMARY: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterSummary" };
export const SVELTOS_CLUSTER: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster" };
export const RESOURCE_SUMMARY: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "ResourceSummary" };

export function isProfile(ref: KindRef): boolean {
  return isKind(ref, CLUSTER_PROFILE, PROFILE);
}
