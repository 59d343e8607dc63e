import { isKind, type KindRef, type ObjectRef } from "../kube/objects.ts";

export const SVELTOS_NAMESPACE = "projectsveltos";
/** Ends the name of each of its API groups, and is in each of its finalizers. */
export const SVELTOS_DOMAIN = "projectsveltos.io";
/** On each object that a profile deploys with no chart: that profile's name. */
export const OWNER_ANNOTATION = "projectsveltos.io/owner-name";
export const DRIFT_IGNORE_ANNOTATION = "projectsveltos.io/driftDetectionIgnore";
/** Sveltos takes manifests from a Secret only if it is of this type. */
export const POLICY_SECRET_TYPE = "addons.projectsveltos.io/cluster-profile";
/** Sveltos puts a cluster's name in this label of each ClusterSummary, and finds them by it. */
export const CLUSTER_NAME_LABEL = "projectsveltos.io/cluster-name";
/** That of any label's value. */
export const MAX_CLUSTER_NAME_LENGTH = 63;
export const RELOADER_CRD = "reloaders.lib.projectsveltos.io";

const ACCOUNT = `system:serviceaccount:${SVELTOS_NAMESPACE}:`;
/** Its service accounts, as an audit log names them. */
export const SVELTOS_ACCOUNTS = {
  prefix: ACCOUNT,
  controller: `${ACCOUNT}addon-controller`,
  driftAgent: `${ACCOUNT}drift-detection-manager`,
  classifierAgent: `${ACCOUNT}sveltos-agent-manager`,
};

export const ADDON_CONTROLLER = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  namespace: SVELTOS_NAMESPACE,
  name: "addon-controller",
} satisfies ObjectRef;

/** Where it runs in the managed cluster. */
export const DRIFT_AGENT = { ...ADDON_CONTROLLER, name: "drift-detection-manager" } satisfies ObjectRef;
/** The pods of those two. */
export const ACTING_PODS = `control-plane in (${ADDON_CONTROLLER.name},${DRIFT_AGENT.name})`;

/** A SveltosCluster, unless its kind is Cluster. */
type ClusterName = { kind?: string | undefined; namespace?: string | undefined; name: string };

/** The ClusterSummary of a profile on a cluster. */
export function clusterSummaryRef(profile: ObjectRef, cluster: ClusterName): ObjectRef {
  const name = `${profile.kind === "Profile" ? "p--" : ""}${profile.name}-${typeOf(cluster)}-${cluster.name}`;
  return { ...CLUSTER_SUMMARY, namespace: cluster.namespace, name };
}

/** Sveltos's list of what each profile deployed for a cluster. */
export function clusterConfigurationRef(cluster: ClusterName): ObjectRef {
  return { ...CLUSTER_CONFIGURATION, namespace: cluster.namespace, name: `${typeOf(cluster)}--${cluster.name}` };
}

/** The Secret, beside a cluster, that holds its kubeconfig. */
export function kubeconfigSecretName({ kind, name }: ClusterName): string {
  return kind === CAPI_CLUSTER.kind ? `${name}-kubeconfig` : `${name}-sveltos-kubeconfig`;
}

function typeOf({ kind }: ClusterName): string {
  return kind === CAPI_CLUSTER.kind ? "capi" : "sveltos";
}

export const SVELTOS_CONFIG_API = "config.projectsveltos.io/v1beta1";
export const SVELTOS_LIB_API = "lib.projectsveltos.io/v1beta1";

export const CLUSTER_PROFILE: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterProfile" };
export const PROFILE: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "Profile" };
export const CLUSTER_SUMMARY: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterSummary" };
export const CLUSTER_CONFIGURATION: KindRef = { apiVersion: SVELTOS_CONFIG_API, kind: "ClusterConfiguration" };
export const SVELTOS_CLUSTER: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster" };
export const CAPI_CLUSTER: KindRef = { apiVersion: "cluster.x-k8s.io/v1beta2", kind: "Cluster" };
export const RESOURCE_SUMMARY: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "ResourceSummary" };

export function isCluster(ref: KindRef): boolean {
  return isKind(ref, SVELTOS_CLUSTER, CAPI_CLUSTER);
}

/** For a reference, which need not say its API. */
export function isClusterKind(kind: string): boolean {
  return kind === SVELTOS_CLUSTER.kind || kind === CAPI_CLUSTER.kind;
}

export function isProfile(ref: KindRef): boolean {
  return isKind(ref, CLUSTER_PROFILE, PROFILE);
}
