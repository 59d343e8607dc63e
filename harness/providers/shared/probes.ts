import type { KubeClient } from "../../clients/kube/client.ts";
import { describeRef, type KubeObject, type ObjectRef } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";

/** Rejects if the part is unwell. */
export type Probe = { part: string; check(signal: AbortSignal): Promise<unknown> };

const ANSWER_LIMIT_MS = 20_000;

/** A line for each probe that fails or gives no answer. */
export async function faultsOf(probes: Probe[]): Promise<string[]> {
  const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
  const faults = probes.map(({ part, check }) =>
    check(signal).then(
      () => [],
      (error: unknown) => [`${part}: ${messageOf(error)}`],
    ),
  );
  return (await Promise.all(faults)).flat();
}

export function apiServerProbe({ name, client }: { name: string; client: KubeClient }): Probe {
  return { part: `the API server of ${name}`, check: (signal) => client.transport.text({ path: "/readyz", signal }) };
}

export function workloadProbe(client: KubeClient, ref: ObjectRef): Probe {
  const check = async (signal: AbortSignal): Promise<void> => {
    if (!isAvailable(await client.get(ref, signal))) throw new Error("it is not available");
  };
  return { part: describeRef(ref), check };
}

export function registryProbe(url: string): Probe {
  const check = async (signal: AbortSignal): Promise<void> => {
    const answer = await fetch(`${url}/v2/`, { signal, redirect: "error" });
    await answer.arrayBuffer();
    if (!answer.ok) throw new Error(`it answered ${answer.status}`);
  };
  return { part: "the registry", check };
}

export function hasCondition(object: KubeObject | undefined, type: string): boolean {
  return objectsIn(valueAt(object, "status.conditions")).some((it) => it.type === type && it.status === "True");
}

/** Of a Deployment or StatefulSet. One that is scaled to nothing is not. */
export function isAvailable(workload: KubeObject | undefined): boolean {
  const wanted = Math.max(1, Number(valueAt(workload, "spec.replicas") ?? 1));
  return (
    valueAt(workload, "status.observedGeneration") === workload?.metadata.generation &&
    Number(valueAt(workload, "status.availableReplicas") ?? 0) >= wanted
  );
}
