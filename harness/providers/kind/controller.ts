import type { KubeClient, Query } from "../../clients/kube/client.ts";
import { waitForObjects } from "../../clients/kube/wait.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { PODS } from "../shared/pods.ts";

/** One that is not on its way out. */
export async function controllerPod(client: KubeClient, signal: AbortSignal): Promise<KubeObject> {
  const { items } = await client.list(await controllerPods(client, signal), signal);
  const pod = items.find((it) => !it.metadata.deletionTimestamp && valueAt(it, "status.phase") === "Running");
  if (!pod) throw new RigError(`No pod of ${ADDON_CONTROLLER.name} is running.`);
  return pod;
}

/** Resolves when its pods are gone, and so their processes. */
export async function stopController(client: KubeClient, signal: AbortSignal): Promise<void> {
  await scaleController(client, 0, signal);
  await waitForObjects(client, await controllerPods(client, signal), (pods) => pods.length === 0, signal);
}

export async function scaleController(client: KubeClient, replicas: number, signal: AbortSignal): Promise<void> {
  await client.patch(ADDON_CONTROLLER, { spec: { replicas } }, { signal });
}

async function controllerPods(client: KubeClient, signal: AbortSignal): Promise<Query> {
  const labels = valueAt(await client.get(ADDON_CONTROLLER, signal), "spec.selector.matchLabels") ?? {};
  const labelSelector = Object.entries(labels)
    .map((pair) => pair.join("="))
    .join(",");
  return { ...PODS, namespace: ADDON_CONTROLLER.namespace, labelSelector };
}
