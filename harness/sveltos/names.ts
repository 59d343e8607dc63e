import type { ObjectRef } from "../kube/objects.ts";
import { CLUSTER_SUMMARY } from "./kinds.ts";

export const SVELTOS_NAMESPACE = "projectsveltos";

export const ADDON_CONTROLLER = {
  apiVersion: "apps/v1",
  kind: "Deployment",
  namespace: SVELTOS_NAMESPACE,
  name: "addon-controller",
} satisfies ObjectRef;

/** The ClusterSummary of a profile on a SveltosCluster. */
export function clusterSummaryRef(profile: ObjectRef, { namespace, name }: ObjectRef): ObjectRef {
  return {
    ...CLUSTER_SUMMARY,
    namespace,
    name: `${profile.kind === "Profile" ? "p--" : ""}${profile.name}-sveltos-${name}`,
  };
}

/** The Secret, beside a SveltosCluster, that holds its kubeconfig. */
export function kubeconfigSecretName(cluster: string): string {
  return `${cluster}-sveltos-kubeconfig`;
}
