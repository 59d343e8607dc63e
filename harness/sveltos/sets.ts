import { isKind, type KindRef, type KubeObject } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { stringsIn } from "../util/json.ts";
import { SVELTOS_LIB_API } from "./names.ts";

const CLUSTER_SET: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "ClusterSet" };
const SET: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "Set" };

export function isSet(ref: KindRef): boolean {
  return isKind(ref, CLUSTER_SET, SET);
}

/** A ClusterProfile names ClusterSets, and a Profile the Sets of its namespace. */
export function setKindOf(profile: KubeObject): string {
  return (profile.kind === "Profile" ? SET : CLUSTER_SET).kind;
}

/** Those of the objects that its `setRefs` name. */
export function setsOf(profile: KubeObject, objects: KubeObject[]): KubeObject[] {
  const names = stringsIn(valueAt(profile, "spec.setRefs"));
  if (names.length === 0) return [];
  const isNear = ({ metadata: { namespace = "default" } }: KubeObject): boolean =>
    profile.kind !== "Profile" || namespace === profile.metadata.namespace;
  return objects.filter(
    (one) => isSet(one) && one.kind === setKindOf(profile) && names.includes(one.metadata.name) && isNear(one),
  );
}

/** How many of its matching clusters a set picks. With no `maxReplicas` it picks none. */
export function capacityOf(set: KubeObject): number {
  return Number(valueAt(set, "spec.maxReplicas") ?? 0);
}
