import { CRD, type KindRef } from "./objects.ts";

/** To delete one of these deletes data, or other objects along with it. By kubectl's short names. */
export const DATA_HOLDERS = {
  pvc: { apiVersion: "v1", kind: "PersistentVolumeClaim" },
  sts: { apiVersion: "apps/v1", kind: "StatefulSet" },
  ns: { apiVersion: "v1", kind: "Namespace" },
  crd: CRD,
} satisfies Record<string, KindRef>;
