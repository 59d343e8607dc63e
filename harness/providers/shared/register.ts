import type { KubeClient } from "../../clients/kube/client.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SVELTOS_CONFIG_API, SVELTOS_LIB_API } from "../../sveltos/kinds.ts";
import { isJsonObject } from "../../util/json.ts";

export interface Registration {
  spec: ClusterSpec;
  /** The text of the kubeconfig with which Sveltos reaches the cluster. */
  kubeconfig: string;
  signal: AbortSignal;
  /** If given, the cluster's ClusterConfiguration is made in advance, and this is told so. */
  accommodation?: ((text: string) => void) | undefined;
}

const EARLY_CONFIGURATION =
  "An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a " +
  "cluster's first match, reads it back from a cache that may be stale, and holds the whole profile for 10 s on each miss.";

/** Makes a cluster known to Sveltos. Resolves when its SveltosCluster is ready. */
export async function registerCluster(management: KubeClient, registration: Registration): Promise<void> {
  const { spec, kubeconfig, signal, accommodation } = registration;
  const { name, namespace, labels } = spec;
  // Applied, not created: the API server holds each create for 2 s while a kind is new.
  const options = { signal, fieldManager: "fleetproof-registration" };
  await management.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, options);
  await management.apply(
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { namespace, name: `${name}-sveltos-kubeconfig` },
      data: { kubeconfig: Buffer.from(kubeconfig).toString("base64") },
    },
    options,
  );
  if (accommodation) {
    await management.apply(emptyConfiguration(spec), options);
    accommodation(EARLY_CONFIGURATION);
  }
  const kind = { apiVersion: SVELTOS_LIB_API, kind: "SveltosCluster" };
  await management.apply(
    { ...kind, metadata: { namespace, name, labels }, spec: { kubeconfigKeyName: "kubeconfig" } },
    options,
  );
  await waitForObject(management, { ...kind, namespace, name }, isReady, signal);
}

function isReady(cluster: KubeObject | undefined): boolean {
  return isJsonObject(cluster?.status) && cluster.status.ready === true;
}

function emptyConfiguration({ name, namespace }: ClusterSpec): KubeObject {
  const labels = { "projectsveltos.io/cluster-name": name, "projectsveltos.io/cluster-type": "Sveltos" };
  return {
    apiVersion: SVELTOS_CONFIG_API,
    kind: "ClusterConfiguration",
    metadata: { namespace, name: `sveltos--${name}`, labels },
  };
}
