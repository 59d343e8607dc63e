import { join } from "node:path";
import { hasStatus } from "../../../../clients/kube/transport.ts";
import { refOf } from "../../../../kube/objects.ts";
import { matchesSelector } from "../../../../kube/selector.ts";
import type { ClusterSpec } from "../../../../plan/fleet.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { nodeDirectory } from "../node-systems/layout.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Settings } from "../runtime/settings.ts";
import type { Agent } from "../runtime/site.ts";
import type { Pod } from "./pod.ts";
import { PodRun } from "./pod-run.ts";
import { fits } from "./schedule.ts";
import { type Start, Starter } from "./starter.ts";
import { type ContainerState, condition, podStatus, pretendedStates } from "./status.ts";

/** What is remembered of a pod, so that a watch that trails our writes makes us repeat none. */
interface Known extends Start {
  uid: string;
  address?: string;
  bound?: boolean;
  written?: string;
  run?: PodRun;
}

const NOT_YET: ContainerState = { is: "waiting", reason: "ContainerCreating", restarts: 0 };

// Both are from ranges that are reserved for documentation and tests.
const HOST_ADDRESS = "192.0.2.2";
function podAddress(index: number): string {
  return `198.18.${Math.floor(index / 254) % 256}.${(index % 254) + 1}`;
}

/** Takes every pod from unscheduled to gone. */
export function runPods(agent: Agent, cluster: ClusterSpec, settings: Settings): void {
  const { client } = agent;
  const known = new Map<string, Known>();
  let turn = 0;
  let addresses = 0;

  const kick = reconciler(agent, "Pod", async (key) => {
    const pod = pods.objects.get(key) as Pod | undefined;
    if (known.get(key)?.uid !== pod?.metadata.uid) {
      await known.get(key)?.run?.stop();
      known.delete(key);
      starter.forget(key);
    }
    if (!pod || !nodes.synced) return;
    const memory: Known = known.get(key) ?? { uid: String(pod.metadata.uid), started: new Set(), assumed: new Set() };
    known.set(key, memory);
    try {
      if (pod.metadata.deletionTimestamp) await finish(pod, memory);
      else if (!pod.spec.nodeName) await schedule(pod, memory);
      else if (nodes.objects.has(`/${pod.spec.nodeName}`)) await attend(key, pod, memory);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
  });
  const starter: Starter = new Starter(agent, kick);
  const pods: Informer = new Informer(agent, { apiVersion: "v1", kind: "Pod" }, kick);
  const nodes: Informer = new Informer(agent, { apiVersion: "v1", kind: "Node" }, () => {
    for (const key of pods.objects.keys()) kick(key);
  });

  async function schedule(pod: Pod, memory: Known): Promise<void> {
    if (memory.bound || pod.spec.schedulingGates?.length) return;
    const problem = await starter.unschedulable(pod, memory);
    const fitting = nodes.all().filter((node) => fits(pod.spec, node));
    const node = fitting[turn++ % fitting.length];
    if (problem || !node) {
      const message = problem ?? "no node meets its nodeSelector, node affinity and tolerations";
      const why = { reason: "Unschedulable", message };
      return write(pod, memory, { conditions: [condition(pod, "PodScheduled", false, why)] });
    }
    const body = {
      apiVersion: "v1",
      kind: "Binding",
      metadata: { name: pod.metadata.name, uid: memory.uid },
      target: { kind: "Node", name: node.metadata.name },
    };
    await client.transport.json({ method: "POST", path: `${await client.pathOf(refOf(pod))}/binding`, body });
    memory.bound = true;
  }

  async function attend(key: string, pod: Pod, memory: Known): Promise<void> {
    if (["Succeeded", "Failed"].includes(String(valueAt(pod, "status.phase")))) return memory.run?.stop();
    const { namespace, labels } = pod.metadata;
    const named = settings.runPods.some(
      (selector) => selector.namespace === namespace && matchesSelector(labels, { matchLabels: selector.labels }),
    );
    const waiting = await starter.advance(pod, memory, !named);
    if (named && !memory.run && waiting.size === 0) {
      const place = {
        bwrap: String(settings.bwrap),
        node: nodeDirectory(settings.directory, cluster.name, String(pod.spec.nodeName)),
        scratch: join(settings.directory, "pods", memory.uid),
      };
      memory.run = new PodRun(agent, pod, place, () => kick(key));
    }
    const rest = memory.run?.stateOf ?? (named ? () => NOT_YET : pretendedStates(pod));
    const status = podStatus(pod, (container) => waiting.get(container.name) ?? rest(container));
    // A pod gets its network once its volumes are mounted.
    if (memory.mounted) memory.address ??= pod.spec.hostNetwork ? HOST_ADDRESS : podAddress(addresses++);
    const network = memory.address ? { podIP: memory.address, podIPs: [{ ip: memory.address }] } : undefined;
    await write(pod, memory, { ...status, hostIP: HOST_ADDRESS, ...network });
  }

  async function finish(pod: Pod, { run, uid }: Known): Promise<void> {
    await run?.stop();
    // At zero, only finalizers still keep it.
    if (pod.metadata.deletionGracePeriodSeconds !== 0)
      await client.delete(refOf(pod), {}, { gracePeriodSeconds: 0, preconditions: { uid } });
  }

  async function write(pod: Pod, memory: Known, status: JsonObject): Promise<void> {
    const gist = JSON.stringify(status, (field, value: unknown) => (/(Time|At)$/.test(field) ? undefined : value));
    if (gist === memory.written) return;
    await client.patch(refOf(pod), { metadata: { uid: memory.uid }, status }, { subresource: "status" });
    memory.written = gist;
  }
}
