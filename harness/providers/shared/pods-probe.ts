import type { KubeClient } from "../../clients/kube/client.ts";
import { hasStatus, unlessStatus } from "../../clients/kube/transport.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, textOf } from "../../util/json.ts";
import { PODS } from "./pods.ts";
import { faultOf, hasCondition, type Probe } from "./probes.ts";

/**
 * A stopped pod stays Ready for half a minute, so this asks each pod's own readiness endpoint, through the API server.
 * A role or a firewall may forbid that: a pod is held to it only once it has answered.
 */
export function sveltosPodsProbe(
  { name: cluster, client }: { name: string; client: KubeClient },
  query: { namespace: string; labelSelector?: string },
  accommodation: (text: string) => void,
  isExcused: (pod: KubeObject) => boolean = () => false,
): Probe {
  const known = new Map<string | undefined, "tried" | "answers">();
  const unseen = (why: string): void =>
    accommodation(
      `On ${cluster}, a pod of Sveltos could not be reached through the API server's proxy (${why}). ` +
        "A stall of that pod shows only once its kubelet marks it unready.",
    );
  const ask = async (endpoint: string, signal: AbortSignal): Promise<void> => {
    const path = `${await client.pathOf({ ...PODS, namespace: query.namespace })}/${endpoint}`;
    await client.transport.text({ path, signal });
  };
  /** A pod that is replaced, as in an upgrade, may stop between the list and the question. */
  const hasLeft = async (pod: KubeObject, signal?: AbortSignal): Promise<boolean> => {
    const fieldSelector = `metadata.name=${pod.metadata.name}`;
    const { items } = await client.list({ ...PODS, ...query, fieldSelector }, signal);
    return items.every(({ metadata }) => metadata.uid !== pod.metadata.uid || metadata.deletionTimestamp);
  };
  const tryOut = async (pod: KubeObject, endpoint: string): Promise<void> => {
    known.set(pod.metadata.uid, "tried");
    const fault = await faultOf((signal) => ask(endpoint, signal));
    if (fault === undefined) known.set(pod.metadata.uid, "answers");
    else if (!(await hasLeft(pod).catch(() => false))) unseen(fault);
  };
  const checkPod = async (pod: KubeObject, signal: AbortSignal): Promise<void> => {
    const { uid, name, deletionTimestamp } = pod.metadata;
    const endpoint = readinessEndpoint(pod);
    if (!endpoint || deletionTimestamp || isExcused(pod)) return;
    if (!known.has(uid) && hasCondition(pod, "Ready")) void tryOut(pod, endpoint);
    if (known.get(uid) !== "answers") return;
    await ask(endpoint, signal).catch(async (error: unknown) => {
      if (!hasStatus(error, 404) && !(await hasLeft(pod, signal))) throw new Error(`${name}: ${messageOf(error)}`);
    });
  };
  return {
    name: `a pod of Sveltos on ${cluster}`,
    async check(signal) {
      const pods = await unlessStatus(403, client.list({ ...PODS, ...query }, signal));
      if (!pods) return unseen("listing pods is forbidden");
      await Promise.all(pods.items.map((pod) => checkPod(pod, signal)));
    },
  };
}

/** As the API server's proxy takes it, which knows no names of ports. */
function readinessEndpoint(pod: KubeObject): string | undefined {
  const container = objectsIn(valueAt(pod, "spec.containers")).find((it) => valueAt(it, "readinessProbe.httpGet"));
  const [port, path, scheme] = ["port", "path", "scheme"].map((it) =>
    valueAt(container, `readinessProbe.httpGet.${it}`),
  );
  const number = objectsIn(container?.ports).find(({ name }) => name === port)?.containerPort ?? port;
  if (typeof number !== "number") return undefined;
  return `${scheme === "HTTPS" ? "https:" : ""}${pod.metadata.name}:${number}/proxy${textOf(path) ?? "/"}`;
}
