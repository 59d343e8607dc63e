import { type KindRef, type KubeObject, type ObjectRef, refOf } from "../kube/objects.ts";
import type { JsonObject } from "../util/json.ts";
import { CAPI_CLUSTER, SVELTOS_CLUSTER } from "./names.ts";

/** A cluster, as the management cluster knows it. */
export type RegisteredCluster = {
  name: string;
  namespace: string;
  labels: Record<string, string>;
  /** Set for one of Cluster API's. Otherwise it is a SveltosCluster. */
  kind?: "Cluster";
  annotations?: Record<string, string>;
  spec?: JsonObject;
  /** What a Cluster's `infrastructureRef` and `controlPlaneRef` name. */
  infrastructure?: KubeObject;
  controlPlane?: KubeObject;
};

/** Sveltos registers the management cluster with itself under this name. */
export const SELF_REGISTRATION = { namespace: "mgmt", name: "mgmt" };

/** Of a SveltosCluster, and of Cluster API's Cluster. */
export const PAUSED_FIELD = "spec.paused";

export function clusterKindOf({ kind }: { kind?: string | undefined }): KindRef {
  return kind === CAPI_CLUSTER.kind ? CAPI_CLUSTER : SVELTOS_CLUSTER;
}

export function clusterObject(cluster: RegisteredCluster): KubeObject {
  const { namespace, name, labels, annotations, spec = {} } = cluster;
  return {
    ...clusterKindOf(cluster),
    metadata: { namespace, name, labels, ...(annotations && { annotations }) },
    spec,
  };
}

export function clusterRefOf(cluster: RegisteredCluster): ObjectRef {
  return refOf(clusterObject(cluster));
}

/** What Sveltos hands to a template. */
export function templateData(cluster: RegisteredCluster): JsonObject {
  const { infrastructure, controlPlane } = cluster;
  return {
    Cluster: clusterObject(cluster),
    ...(infrastructure && { InfrastructureProvider: infrastructure }),
    ...(controlPlane && { KubeadmControlPlane: controlPlane }),
  };
}
