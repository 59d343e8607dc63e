import { CRD, type KindRef } from "./objects.ts";

/** To delete one of these deletes data, or other objects along with it. By kubectl's short names. */
export const DATA_HOLDERS = {
  pvc: { apiVersion: "v1", kind: "PersistentVolumeClaim" },
  sts: { apiVersion: "apps/v1", kind: "StatefulSet" },
  ns: { apiVersion: "v1", kind: "Namespace" },
  crd: CRD,
} satisfies Record<string, KindRef>;

/** Those, and the volumes behind claims, by the audit log's `<resource>.<group>`. */
const BY_RESOURCE = new Map<string, KindRef>([
  ["persistentvolumeclaims.", DATA_HOLDERS.pvc],
  ["persistentvolumes.", { apiVersion: "v1", kind: "PersistentVolume" }],
  ["statefulsets.apps", DATA_HOLDERS.sts],
  ["namespaces.", DATA_HOLDERS.ns],
  ["customresourcedefinitions.apiextensions.k8s.io", DATA_HOLDERS.crd],
]);

export const KINDS_WITH_DATA = [...BY_RESOURCE.values()];

/** The kind that a request asks to delete, if that kind holds data. */
export function dataDeletedBy(request: { verb: string; group: string; resource: string }): KindRef | undefined {
  return request.verb.startsWith("delete") ? BY_RESOURCE.get(`${request.resource}.${request.group}`) : undefined;
}
