import type { KubeObject } from "../../../../kube/objects.ts";
import { matchesSelector } from "../../../../kube/selector.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { type JsonObject, objectsIn } from "../../../../util/json.ts";
import type { PodSpec } from "./pod.ts";

const CORDON = { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule" };

/** Judges `nodeSelector`, required node affinity and taints. Resources, spread and pod affinity play no part. */
export function fits(pod: PodSpec, node: KubeObject): boolean {
  const { name, labels } = node.metadata;
  const terms = pod.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const affine = terms?.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchesSelector(labels, { matchExpressions }) &&
      matchesSelector({ "metadata.name": name }, { matchExpressions: matchFields }),
  );
  const taints = [...objectsIn(valueAt(node, "spec.taints")), ...(valueAt(node, "spec.unschedulable") ? [CORDON] : [])];
  return (
    affine !== false &&
    matchesSelector(labels, { matchLabels: pod.nodeSelector }) &&
    taints.every((taint) => taint.effect === "PreferNoSchedule" || tolerates(pod, taint))
  );
}

function tolerates({ tolerations = [] }: PodSpec, taint: JsonObject): boolean {
  return tolerations.some(
    ({ key, operator, value, effect }) =>
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === "Exists" || (value ?? "") === (taint.value ?? "")),
  );
}
