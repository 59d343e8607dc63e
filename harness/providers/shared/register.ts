import type { KubeClient } from "../../clients/kube/client.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { namespaceObject, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { emptyConfiguration, isClusterReady, registrationObjects } from "../../sveltos/registration.ts";
import { refuseWrongVersionLabel } from "../../sveltos/version-label.ts";

const EARLY_CONFIGURATION =
  "An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a " +
  "cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.";

/**
 * Resolves when the cluster is ready. Sveltos reaches the cluster with the text `kubeconfig`.
 * With `accommodation`, its ClusterConfiguration is made in advance, and that is told so.
 */
export async function registerCluster(
  management: KubeClient,
  spec: ClusterSpec,
  kubeconfig: string,
  signal: AbortSignal,
  accommodation?: (text: string) => void,
): Promise<void> {
  const [secret, cluster, ...parts] = registrationObjects(spec, kubeconfig);
  const early = accommodation ? [emptyConfiguration(spec)] : [];
  // Applied, not created: the API server delays each create for 2 s while a kind is new.
  for (const object of [namespaceObject(spec.namespace), secret, ...early, ...parts, cluster])
    await management.apply(object, { signal, fieldManager: "fleetproof-registration" });
  accommodation?.(EARLY_CONFIGURATION);
  refuseWrongVersionLabel(spec, await waitForObject(management, refOf(cluster), isClusterReady, signal));
}
