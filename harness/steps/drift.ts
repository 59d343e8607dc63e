import { randomUUID } from "node:crypto";
import { revisionsAround } from "../claims/cluster/index.ts";
import { baselineTaken } from "../claims/drift/reported.ts";
import { isRefusal } from "../clients/kube/refusal.ts";
import { setFields } from "../clients/kube/set-fields.ts";
import { KubeError } from "../clients/kube/transport.ts";
import { describeRef } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import type { DriftStep } from "../plan/plan.ts";
import type { Acted, StepContext } from "../runner/context.ts";
import { messageOf } from "../util/errors.ts";

export async function drift(step: DriftStep, context: StepContext): Promise<Acted> {
  for (const cluster of step.clusters) {
    const held = revisionsAround(context.plan, step, cluster).after;
    if (!(await context.until(() => baselineTaken(context.window, step, cluster, held)))) return "acted";
  }
  const made = await Promise.all(step.clusters.map((cluster) => inject(step, cluster, context)));
  context.record("began");
  return made.every(Boolean) ? "acted" : "halted";
}

async function inject(
  { target, set }: DriftStep,
  name: string,
  { fleet, secrets, record, redact, signal }: StepContext,
): Promise<boolean> {
  const cluster = fleet.cluster(name);
  const options = { auditId: randomUUID(), fieldManager: "fleetproof-drift", signal };
  try {
    await cluster.beforeWrite?.(target);
    const object = set
      ? await setFields(cluster.client, target, restoreSecrets(set, secrets), options)
      : await cluster.client.get(target, signal);
    if (!object) throw new KubeError(404, `there is no ${describeRef(target)}`);
    const { uid = "", resourceVersion: rv = "" } = object.metadata;
    if (!set) await cluster.client.delete(target, options, { preconditions: { uid }, propagationPolicy: "Background" });
    record("drifted", { uid, rv, auditId: options.auditId }, name);
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    record("rejected", { message: redact(messageOf(error)) }, name);
    return false;
  }
}
