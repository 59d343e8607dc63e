import { type KindRef, kindKey } from "./objects.ts";

/** No server has this kind: it is how the evidence names one of Helm's release Secrets, decoded. */
export const HELM_RELEASE: KindRef = { apiVersion: "helm.sh/v3", kind: "Release" };
export const WORKLOADS: KindRef[] = ["Deployment", "DaemonSet", "StatefulSet"].map((kind) => ({
  apiVersion: "apps/v1",
  kind,
}));

export function isKind(ref: KindRef, ...kinds: KindRef[]): boolean {
  return kinds.some((kind) => kindKey(kind) === kindKey(ref));
}

export function isWorkload(ref: KindRef): boolean {
  return isKind(ref, ...WORKLOADS);
}
