import type { KubeObject } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn } from "../util/json.ts";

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
  const requirements = requirementsOf(valueAt(profile, "spec.clusterSelector"));
  // Unlike Kubernetes, Sveltos takes an empty selector to match nothing.
  return named || (requirements.length > 0 && requirements.every((requirement) => meets(cluster.labels, requirement)));
}

export function requirementsOf(selector: Json | undefined): JsonObject[] {
  const matchLabels = valueAt(selector, "matchLabels");
  const equalities = Object.entries(isJsonObject(matchLabels) ? matchLabels : {});
  return [
    ...equalities.map(([key, value]) => ({ key, operator: "In", values: [value] })),
    ...objectsIn(valueAt(selector, "matchExpressions")),
  ];
}

function meets(labels: Record<string, string>, { key, operator, values }: JsonObject): boolean {
  const present = Object.hasOwn(labels, String(key));
  const among = present && Array.isArray(values) && values.includes(labels[String(key)] ?? "");
  return { In: among, NotIn: !among, Exists: present, DoesNotExist: !present }[String(operator)] ?? false;
}
