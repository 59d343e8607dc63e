import { type KubeObject, type ObjectRef, refOf } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { textOf } from "../util/json.ts";
import { CLUSTER_NAME_LABEL, kubeconfigSecretName, SVELTOS_CLUSTER, SVELTOS_CONFIG_API } from "./names.ts";

type Cluster = { name: string; namespace: string; labels: Record<string, string> };

/** What makes a cluster known to Sveltos, given the text of the kubeconfig with which it is to reach it. */
export function registrationObjects(
  { name, namespace, labels }: Cluster,
  kubeconfig: string,
): [secret: KubeObject, cluster: KubeObject] {
  const data = { kubeconfig: Buffer.from(kubeconfig).toString("base64") };
  return [
    { apiVersion: "v1", kind: "Secret", metadata: { namespace, name: kubeconfigSecretName(name) }, data },
    { ...SVELTOS_CLUSTER, metadata: { namespace, name, labels }, spec: { kubeconfigKeyName: "kubeconfig" } },
  ];
}

/** Where a SveltosCluster's kubeconfig is. With no key, Sveltos takes the Secret's first. */
export function kubeconfigSecretOf(cluster: KubeObject): { secret: ObjectRef; key: string | undefined } {
  const name = textOf(valueAt(cluster, "spec.kubeconfigName")) || kubeconfigSecretName(cluster.metadata.name);
  const secret = { ...refOf(cluster), apiVersion: "v1", kind: "Secret", name };
  return { secret, key: textOf(valueAt(cluster, "spec.kubeconfigKeyName")) };
}

export function isClusterReady(cluster: KubeObject | undefined): boolean {
  return valueAt(cluster, "status.ready") === true;
}

export function emptyConfiguration({ name, namespace }: Cluster): KubeObject {
  const labels = { [CLUSTER_NAME_LABEL]: name, "projectsveltos.io/cluster-type": "Sveltos" };
  return {
    apiVersion: SVELTOS_CONFIG_API,
    kind: "ClusterConfiguration",
    metadata: { namespace, name: `sveltos--${name}`, labels },
  };
}
