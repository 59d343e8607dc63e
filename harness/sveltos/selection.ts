import type { KubeObject } from "../kube/objects.ts";
import { matchesSelector, requirementsOf } from "../kube/selector.ts";
import { valueAt } from "../util/field-path.ts";
import { objectsIn } from "../util/json.ts";

/** Whether a profile selects a cluster, going by the labels that the scenario gives it. */
export function selects(
  profile: KubeObject,
  cluster: { name: string; namespace: string; labels: Record<string, string> },
): boolean {
  const ownNamespace = profile.kind === "Profile" ? (profile.metadata.namespace ?? "default") : undefined;
  if (ownNamespace !== undefined && ownNamespace !== cluster.namespace) return false;
  const named = objectsIn(valueAt(profile, "spec.clusterRefs")).some(
    (ref) =>
      ref.kind === "SveltosCluster" &&
      ref.name === cluster.name &&
      (ownNamespace ?? ref.namespace) === cluster.namespace,
  );
  const matchExpressions = requirementsOf(valueAt(profile, "spec.clusterSelector"));
  // Unlike Kubernetes, Sveltos takes an empty selector to match nothing.
  return named || (matchExpressions.length > 0 && matchesSelector(cluster.labels, { matchExpressions }));
}

/** Those of its `clusterRefs`, each as `namespace/name`. */
export function namedClusters(profile: KubeObject): string[] {
  return objectsIn(valueAt(profile, "spec.clusterRefs")).map(
    ({ namespace, name }) => `${profile.metadata.namespace ?? namespace}/${name}`,
  );
}
