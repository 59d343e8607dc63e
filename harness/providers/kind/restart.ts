import type { KubeClient } from "../../clients/kube/client.ts";
import { describeRef, type ObjectRef, refOf } from "../../kube/objects.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import type { SveltosControl } from "../provider.ts";
import { UNKNOWN } from "../shared/found-components.ts";
import { startedImages } from "../shared/pods.ts";
import { type Probe, stopProbing, workloadProbe } from "../shared/probes.ts";
import type { KindContext } from "./context.ts";
import { controllerPod, scaleController, stopController } from "./controller.ts";
import type { ImageSupply } from "./images/supply.ts";
import { type Installation, rolledOut, write } from "./install.ts";
import { withinLimit } from "./limit.ts";
import type { PodWatch } from "./watch-pods.ts";

export interface Management {
  client: KubeClient;
  pods: PodWatch;
  /** The fleet's. */
  probes: Probe[];
  supply: ImageSupply;
}

/** Scales the controller's Deployment to nothing and back. An upgrade applies the next manifest in between. */
export function sveltosControl(
  context: KindContext,
  { client, pods, probes, supply }: Management,
  upgrades: Map<VersionName, Installation>,
): SveltosControl {
  let replicas = 1;
  /** The pods are still watched, so a crash is still a broken environment. */
  const excuse = (ref: ObjectRef): void => stopProbing(probes, describeRef(ref));
  const digest = async (): Promise<string> => {
    const pod = await controllerPod(client, context.signal);
    const own = textOf(valueAt(pod, "spec.containers[0].image"));
    const started = startedImages(pod).find(({ image }) => image === own);
    return (started && supply.digestThatRan(started)) ?? UNKNOWN;
  };
  const start = async (next: Installation | undefined, signal: AbortSignal): Promise<void> => {
    for (const object of next?.objects ?? []) excuse({ ...refOf(object), namespace: ADDON_CONTROLLER.namespace });
    const workloads = next ? await write(client, next, signal) : [ADDON_CONTROLLER];
    await scaleController(client, replicas, signal);
    await rolledOut(client, workloads, signal);
    probes.push(...workloads.map((ref) => workloadProbe(client, ref)));
  };
  return {
    async stop() {
      const stopped = await digest();
      replicas = Number(valueAt(await client.get(ADDON_CONTROLLER, context.signal), "spec.replicas"));
      excuse(ADDON_CONTROLLER);
      await withinLimit("Sveltos to stop", context, (limit) => stopController(client, limit));
      return stopped;
    },
    async start(version) {
      const next = version && upgrades.get(version);
      await withinLimit("Sveltos to be available again", context, (limit) => start(next, limit), pods.unready);
      return digest();
    },
  };
}
