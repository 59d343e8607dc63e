import type { KindRef, KubeObject } from "../../../../kube/objects.ts";
import type { ClusterSpec } from "../../../../plan/fleet.ts";
import { SVELTOS_LIB_API, SVELTOS_NAMESPACE } from "../../../../sveltos/names.ts";

export const CLASSIFIERS: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "Classifier" };
export const REPORTS: KindRef = { apiVersion: SVELTOS_LIB_API, kind: "ClassifierReport" };
export const CLASSIFIER_LABEL = "projectsveltos.io/classifier-name";
export const CLUSTER_LABEL = "classifier.projectsveltos.io/cluster-name";
export const UNSUPPORTED_ANNOTATION = "fleetproof.dev/not-supported";

export type Classified = { match: boolean; unsupported?: string };

/** The classifier passes over a report in a managed cluster that carries the cluster's labels. */
export function reportOf(
  classifier: string,
  cluster: ClusterSpec,
  inManagement: boolean,
  outcome: Classified,
): KubeObject {
  const place = inManagement
    ? { namespace: cluster.namespace, name: `sveltos--${classifier}--${cluster.name}` }
    : { namespace: SVELTOS_NAMESPACE, name: classifier };
  const labels: Record<string, string> = {
    [CLASSIFIER_LABEL]: classifier,
    ...(inManagement ? { [CLUSTER_LABEL]: cluster.name, "classifier.projectsveltos.io/cluster-type": "sveltos" } : {}),
  };
  const annotations: Record<string, string> = outcome.unsupported
    ? { [UNSUPPORTED_ANNOTATION]: outcome.unsupported }
    : {};
  return {
    ...REPORTS,
    metadata: { ...place, labels, annotations },
    spec: {
      classifierName: classifier,
      clusterNamespace: cluster.namespace,
      clusterName: cluster.name,
      clusterType: "Sveltos",
      match: outcome.match,
    },
  };
}

export function isReportOn(cluster: { namespace?: string; name: string }, { metadata }: KubeObject): boolean {
  return metadata.namespace === cluster.namespace && metadata.labels?.[CLUSTER_LABEL] === cluster.name;
}
