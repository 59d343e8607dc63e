import { type KubeObject, type ObjectRef, refOf } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { textOf } from "../util/json.ts";
import { clusterObject, clusterRefOf, type RegisteredCluster } from "./cluster.ts";
import { partsOf } from "./cluster-api.ts";
import { CAPI_CLUSTER, CLUSTER_NAME_LABEL, clusterConfigurationRef, kubeconfigSecretName } from "./names.ts";

/** What makes a cluster known to Sveltos, given the text of the kubeconfig with which it is to reach it. */
export function registrationObjects(
  spec: RegisteredCluster,
  kubeconfig: string,
): [secret: KubeObject, cluster: KubeObject, ...parts: KubeObject[]] {
  const encoded = Buffer.from(kubeconfig).toString("base64");
  const metadata = { namespace: spec.namespace, name: kubeconfigSecretName(spec) };
  const secret = { apiVersion: "v1", kind: "Secret", metadata };
  const cluster = clusterObject(spec);
  if (spec.kind)
    return [
      { ...secret, data: { value: encoded } },
      { ...cluster, status: { initialization: { controlPlaneInitialized: true } } },
      ...partsOf(spec),
    ];
  return [
    { ...secret, data: { kubeconfig: encoded } },
    { ...cluster, spec: { ...spec.spec, kubeconfigKeyName: "kubeconfig" } },
  ];
}

/** Where a SveltosCluster's kubeconfig is. With no key, Sveltos takes the Secret's first. */
export function kubeconfigSecretOf(cluster: KubeObject): { secret: ObjectRef; key: string | undefined } {
  const name = textOf(valueAt(cluster, "spec.kubeconfigName")) || kubeconfigSecretName(refOf(cluster));
  const secret = { ...refOf(cluster), apiVersion: "v1", kind: "Secret", name };
  return { secret, key: textOf(valueAt(cluster, "spec.kubeconfigKeyName")) };
}

/** The field that is true once Sveltos may deploy to a cluster of this kind. */
export function readyField({ kind }: { kind?: string | undefined }): string {
  return kind === CAPI_CLUSTER.kind ? "status.initialization.controlPlaneInitialized" : "status.ready";
}

export function isClusterReady(cluster: KubeObject | undefined): boolean {
  return cluster !== undefined && valueAt(cluster, readyField(cluster)) === true;
}

export function emptyConfiguration(spec: RegisteredCluster): KubeObject {
  const { apiVersion, kind, name } = clusterConfigurationRef(clusterRefOf(spec));
  const labels = { [CLUSTER_NAME_LABEL]: spec.name, "projectsveltos.io/cluster-type": spec.kind ? "Capi" : "Sveltos" };
  return { apiVersion, kind, metadata: { namespace: spec.namespace, name, labels } };
}
