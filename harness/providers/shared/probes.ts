import { httpProbe } from "../../clients/http/probe.ts";
import type { KubeClient } from "../../clients/kube/client.ts";
import { describeRef, type KubeObject, type ObjectRef } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";
import { withTimeout } from "../../util/timeout.ts";

/** `check` rejects unless the component is healthy now. */
export type Probe = { name: string; check(signal: AbortSignal): Promise<unknown> };

const TIMEOUT_MS = 20_000;

/** A line for each probe that fails or gives no answer. */
export async function faultsOf(probes: Probe[]): Promise<string[]> {
  const faults = await Promise.all(probes.map(({ check }) => faultOf(check)));
  return probes.flatMap(({ name }, i) => (faults[i] === undefined ? [] : [faultLine(name, faults[i])]));
}

/** An outage that was asked for is no broken environment. */
export function stopProbing(probes: Probe[], name: string): void {
  const index = probes.findIndex((probe) => probe.name === name);
  if (index >= 0) probes.splice(index, 1);
}

export function faultLine(name: string, fault: string): string {
  return `${name} is not healthy: ${fault}`;
}

export function faultOf(check: Probe["check"], signal?: AbortSignal): Promise<string | undefined> {
  const silent = (): Error => new Error(`no answer in ${TIMEOUT_MS / 1000} s`);
  return withTimeout(TIMEOUT_MS, signal, check, silent).then(() => undefined, messageOf);
}

export function apiServerProbe({ name, client }: { name: string; client: KubeClient }): Probe {
  return { name: `the API server of ${name}`, check: (signal) => client.transport.text({ path: "/readyz", signal }) };
}

export function workloadProbe(client: KubeClient, ref: ObjectRef): Probe {
  const check = async (signal: AbortSignal): Promise<void> => {
    if (!isAvailable(await client.get(ref, signal))) throw new Error("it is not available");
  };
  return { name: describeRef(ref), check };
}

export function registryProbe(url: string, name = "the registry"): Probe {
  return { name, check: httpProbe(`${url}/v2/`) };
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
