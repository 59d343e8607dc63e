import type { KubeClient } from "../../clients/kube/client.ts";
import { type KubeObject, refOf } from "../../kube/objects.ts";
import type { Component } from "../../plan/fleet.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, textOf } from "../../util/json.ts";

export const PODS = { apiVersion: "v1", kind: "Pod" };

const LOG_LINES = 2000;
const TIMEOUT_MS = 30_000;

/** The images that a pod's containers have started from, with the digests that the kubelet reports. */
export function startedImages(pod: KubeObject): { image: string; digest: string }[] {
  const specs = containersOf(pod);
  return statusesOf(pod).flatMap((status) => {
    const digest = textOf(status.imageID)?.match(/sha256:[0-9a-f]{64}$/)?.[0];
    const image = textOf(specs.find(({ name }) => name === status.name)?.image);
    return digest && image ? [{ image, digest }] : [];
  });
}

export function imagesOf(pod: KubeObject): Component[] {
  return startedImages(pod).map(({ image, digest }) => imageComponent(image, digest));
}

export function imageComponent(image: string, digest: string): Component {
  const [name = "", version = "untagged"] = image.replace(/@.*/, "").replace(/.*\//, "").split(":");
  return { name, version, digest, kind: "real", note: `image ${image}` };
}

/** Why a pod's containers are not running, such as an image that cannot be pulled. */
export function waitingReasons(pod: KubeObject): string[] {
  const unscheduled = objectsIn(valueAt(pod, "status.conditions")).filter(
    ({ type, status }) => type === "PodScheduled" && status === "False",
  );
  const waiting = objectsIn(statusesOf(pod).map((status) => valueAt(status, "state.waiting") ?? null));
  return [...unscheduled, ...waiting].map(({ reason, message }) =>
    [`Pod ${pod.metadata.name}`, reason, message].filter(Boolean).join(": "),
  );
}

/** The end of each container's log in a namespace. A log that cannot be had says why. */
export async function podLogs(
  cluster: { name: string; client: KubeClient },
  namespace: string,
): Promise<{ name: string; text: string }[]> {
  const { client } = cluster;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const unavailable = (error: unknown): string => `No log: ${messageOf(error)}`;
  const logsOf = (pod: KubeObject): Promise<{ name: string; text: string }>[] =>
    containersOf(pod).map(async (container) => {
      const text = await containerLog(client, pod, String(container.name), LOG_LINES, signal).catch(unavailable);
      return { name: `${cluster.name}-${pod.metadata.name}-${container.name}`, text };
    });
  try {
    return await Promise.all((await client.list({ ...PODS, namespace }, signal)).items.flatMap(logsOf));
  } catch (error) {
    return [{ name: `${cluster.name}-${namespace}`, text: unavailable(error) }];
  }
}

/** The end of a container's log. That of one which was started again has the end of the one before it last. */
export async function containerLog(
  client: KubeClient,
  pod: KubeObject,
  container: string,
  lines: number,
  signal: AbortSignal = AbortSignal.timeout(TIMEOUT_MS),
): Promise<string> {
  const path = `${await client.pathOf(refOf(pod))}/log`;
  const read = (previous: boolean): Promise<string> =>
    client.transport.text({ path, query: { container, tailLines: `${lines}`, previous: `${previous}` }, signal });
  const status = statusesOf(pod).find(({ name }) => name === container);
  const runsAgain = Number(status?.restartCount) > 0 && valueAt(status, "state.running") !== undefined;
  const [now, before] = await Promise.all([read(false), runsAgain ? read(true).catch(() => "") : ""]);
  return before ? `${now}--- before its last restart:\n${before}` : now;
}

/** Of a pod, or of a workload's template. */
export function containersOf(pod: Json | undefined): JsonObject[] {
  return ["initContainers", "containers", "ephemeralContainers"].flatMap((list) =>
    objectsIn(valueAt(pod, ["spec", list])),
  );
}

export function statusesOf(pod: KubeObject | undefined): JsonObject[] {
  return ["status.initContainerStatuses", "status.containerStatuses"].flatMap((path) => objectsIn(valueAt(pod, path)));
}
