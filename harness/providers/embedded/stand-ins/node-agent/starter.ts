import type { Query } from "../../../../clients/kube/client.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { Informers, keyOf } from "../runtime/informer.ts";
import type { Kick } from "../runtime/reconcile.ts";
import type { Agent } from "../runtime/site.ts";
import { SecretMakers } from "./makers.ts";
import { claimNames, flawOf, type Need, variableNeeds, volumeNeeds } from "./needs.ts";
import type { Container, Pod } from "./pod.ts";
import type { ContainerState } from "./status.ts";

/** How far one pod has come. It never goes back, whatever is deleted later. */
export interface Start {
  mounted?: boolean;
  started: Set<string>;
  assumed: Set<string>;
}

/** One look at what a pod needs. */
type Attempt = { pod: Pod; start: Start; awaited: Query[] };

/**
 * Decides, as a scheduler and a kubelet do, whether a pod has what it needs. It reads each object when it must and
 * keeps none. While a pod waits, the metadata of what it lacks is watched, and each change kicks the pod.
 */
export class Starter {
  readonly #agent: Agent;
  readonly #makers: SecretMakers;
  readonly #informers: Informers;
  /** By pod. */
  readonly #awaited = new Map<string, Query[]>();
  readonly #kickAll: () => void;

  constructor(agent: Agent, kick: Kick) {
    this.#agent = agent;
    this.#makers = new SecretMakers(agent.client);
    this.#kickAll = () => {
      for (const key of this.#awaited.keys()) kick(key);
    };
    this.#informers = new Informers(agent, this.#kickAll);
  }

  /** Why the pod's claims keep it from being scheduled. */
  unschedulable(pod: Pod, start: Start): Promise<string | undefined> {
    return this.#attempt(pod, start, (attempt) => this.#claimProblem(attempt));
  }

  /** Starts what can start, and gives the state of each container that cannot, by name. */
  advance(pod: Pod, start: Start, pretends: boolean): Promise<Map<string, ContainerState>> {
    return this.#attempt(pod, start, async (attempt) => {
      const { initContainers = [], containers } = pod.spec;
      const waiting = new Map<string, ContainerState>();
      const unmounted = start.mounted
        ? undefined
        : ((await this.#claimProblem(attempt)) ?? (await this.#problem(attempt, volumeNeeds(pod))));
      start.mounted = !unmounted;
      const early = initContainers.length > 0 ? "PodInitializing" : "ContainerCreating";
      let stalled = unmounted ? { reason: early, message: unmounted } : (undefined as { reason: string } | undefined);
      for (const container of [...initContainers, ...containers]) {
        if (start.started.has(container.name)) continue;
        const why = stalled ?? (await this.#refusal(attempt, container));
        if (why) {
          waiting.set(container.name, { is: "waiting", restarts: 0, ...why });
          if (initContainers.includes(container)) stalled ??= { reason: early };
          continue;
        }
        if (pretends && (await this.#makers.note(pod, container))) this.#kickAll();
        start.started.add(container.name);
      }
      return waiting;
    });
  }

  forget(key: string): void {
    if (this.#awaited.delete(key)) this.#watch();
  }

  async #attempt<T>(pod: Pod, start: Start, work: (attempt: Attempt) => Promise<T>): Promise<T> {
    const key = keyOf(pod.metadata);
    // From now, so that it misses no maker that starts meanwhile.
    this.#awaited.set(key, this.#awaited.get(key) ?? []);
    const awaited: Query[] = [];
    const result = await work({ pod, start, awaited });
    if (awaited.length > 0) this.#awaited.set(key, awaited);
    else this.#awaited.delete(key);
    this.#watch();
    return result;
  }

  #watch(): void {
    this.#informers.keepOnly([...this.#awaited.values()].flat());
  }

  async #refusal(attempt: Attempt, container: Container): Promise<{ reason: string; message: string } | undefined> {
    const flaw = flawOf(attempt.pod, container);
    const message = flaw ? undefined : await this.#problem(attempt, variableNeeds(container));
    return message ? { reason: "CreateContainerConfigError", message } : flaw;
  }

  async #claimProblem({ pod, awaited }: Attempt): Promise<string | undefined> {
    for (const name of claimNames(pod)) {
      const ref = { apiVersion: "v1", kind: "PersistentVolumeClaim", namespace: pod.metadata.namespace, name };
      const claim = await this.#agent.client.get(ref);
      const deleting = claim?.metadata.deletionTimestamp;
      if (!deleting && valueAt(claim, "status.phase") === "Bound") continue;
      awaited.push(queryFor(ref));
      if (!claim) return `persistentvolumeclaim "${name}" not found`;
      return `persistentvolumeclaim "${name}" ${deleting ? "is being deleted" : "is not bound"}`;
    }
    return undefined;
  }

  /** The first need that is not met, in a kubelet's words. */
  async #problem(attempt: Attempt, needs: Need[]): Promise<string | undefined> {
    const { namespace = "" } = attempt.pod.metadata;
    for (const { kind, name, keys, volume } of needs) {
      const ref = { apiVersion: "v1", kind, namespace, name };
      const found = await this.#agent.client.get(ref);
      if (!found && kind === "Secret" && (await this.#assume(attempt, name))) continue;
      // A variable cannot come from binaryData.
      const fields = volume ? ["data", "binaryData"] : ["data"];
      const lacking = keys.find((key) => fields.every((field) => valueAt(found, [field, key]) === undefined));
      if (found && lacking === undefined) continue;
      attempt.awaited.push(queryFor(ref));
      const problem = found
        ? `couldn't find key ${lacking} in ${kind} ${namespace}/${name}`
        : `${kind.toLowerCase()} "${name}" not found`;
      return volume ? `MountVolume.SetUp failed for volume "${volume}": ${problem}` : problem;
    }
    return undefined;
  }

  async #assume({ pod, start, awaited }: Attempt, secret: string): Promise<boolean> {
    if (start.assumed.has(secret)) return true;
    const { namespace = "" } = pod.metadata;
    const maker = await this.#makers.makerOf(namespace, secret);
    if (!maker) {
      awaited.push(...this.#makers.queries(namespace));
      return false;
    }
    await this.#makers.declare(pod, secret, maker);
    start.assumed.add(secret);
    return true;
  }
}

function queryFor({ name, ...rest }: Query & { name: string }): Query {
  return { ...rest, fieldSelector: `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`, metadataOnly: true };
}
