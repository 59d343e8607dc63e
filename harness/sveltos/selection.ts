import type { KubeObject } from "../kube/objects.ts";
import { matchesSelector, requirementsOf } from "../kube/selector.ts";
import { valueAt } from "../util/field-path.ts";
import { objectsIn } from "../util/json.ts";
import { clusterKindOf, type RegisteredCluster } from "./cluster.ts";
import { capacityOf, setsOf } from "./sets.ts";

/** Whether a profile's or a set's own selector and `clusterRefs` match a cluster, going by the labels that the scenario gives it. */
export function selects(profile: KubeObject, cluster: RegisteredCluster): boolean {
  const isConfined = profile.kind === "Profile" || profile.kind === "Set";
  const ownNamespace = isConfined ? (profile.metadata.namespace ?? "default") : undefined;
  if (ownNamespace !== undefined && ownNamespace !== cluster.namespace) return false;
  const named = objectsIn(valueAt(profile, "spec.clusterRefs")).some(
    (ref) =>
      ref.kind === clusterKindOf(cluster).kind &&
      ref.name === cluster.name &&
      (ownNamespace ?? ref.namespace) === cluster.namespace,
  );
  const matchExpressions = requirementsOf(valueAt(profile, "spec.clusterSelector"));
  // Unlike Kubernetes, Sveltos takes an empty selector to match nothing.
  return named || (matchExpressions.length > 0 && matchesSelector(cluster.labels, { matchExpressions }));
}

/** Whether the profile selects the cluster, or one of its sets among the objects may pick it. */
export function maySelect(profile: KubeObject, objects: KubeObject[], cluster: RegisteredCluster): boolean {
  return (
    selects(profile, cluster) || setsOf(profile, objects).some((set) => capacityOf(set) > 0 && selects(set, cluster))
  );
}

/** Those of its `clusterRefs`, each as `namespace/name`. */
export function namedClusters(profile: KubeObject): string[] {
  return objectsIn(valueAt(profile, "spec.clusterRefs")).map(
    ({ namespace, name }) => `${profile.metadata.namespace ?? namespace}/${name}`,
  );
}
