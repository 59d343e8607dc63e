import { type KubeObject, kindKey } from "../../../../kube/objects.ts";
import { digestOfJson } from "../../../../util/digest.ts";
import { type Exclusion, withoutExcluded } from "./exclusions.ts";

/** Kubernetes writes these in its own time, so they may land after the baseline. */
const CONTROLLER_ANNOTATIONS = ["deployment.kubernetes.io/revision", "deprecated.daemonset.template.generation"];

/** Covers labels, annotations (except a ConfigMap's) and every top-level field but `metadata` and `status`. */
export function driftHash(object: KubeObject, exclusions: Exclusion[]): string {
  const { metadata, status: _, ...content } = withoutExcluded(object, exclusions);
  const kind = kindKey(object);
  // The rules of an aggregated role are the controller manager's.
  if (kind === "ClusterRole.rbac.authorization.k8s.io" && content.aggregationRule) delete content.rules;
  const annotations = Object.entries(kind === "ConfigMap" ? {} : (metadata?.annotations ?? {})).filter(
    ([key]) => !CONTROLLER_ANNOTATIONS.includes(key),
  );
  return digestOfJson({ content, labels: metadata?.labels ?? {}, annotations: Object.fromEntries(annotations) });
}
