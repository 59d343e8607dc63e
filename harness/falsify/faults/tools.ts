import { revisionsAround } from "../../claims/cluster/index.ts";
import { registeredName } from "../../claims/cluster/provisioned.ts";
import { baselineTaken } from "../../claims/drift/reported.ts";
import { isWorkload } from "../../kube/kinds.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { type DriftStep, type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { StepContext } from "../../runner/context.ts";
import { SVELTOS_CLUSTER } from "../../sveltos/kinds.ts";
import type { JsonObject } from "../../util/json.ts";
import type { Site } from "../fault.ts";

/** Tells a saboteur's fields from the harness's own. */
export const SABOTEUR = "fleetproof-saboteur";

/** The revision that a step takes through approval, if it has one. */
export function releasedBy({ plan, step }: Site): Revision | undefined {
  return "approval" in step && "revision" in step ? revisionOf(plan, step.revision) : undefined;
}

/** The clusters that a rollout reaches, by whether they already hold a revision of its record. */
export function reachedBy({ plan, step }: Site): { newcomers: string[]; holders: string[] } {
  if (step.kind !== "rollout") return { newcomers: [], holders: [] };
  const { record } = revisionOf(plan, step.revision);
  const holds = (cluster: string): boolean =>
    revisionsAround(plan, step, cluster).before.some((held) => held.record === record);
  return { newcomers: step.reaches.filter((cluster) => !holds(cluster)), holders: step.reaches.filter(holds) };
}

/** A chart's workloads are known only once it is installed, unless the scenario speaks of them. */
export function surelyHasWorkloads(plan: Plan, revision: Revision): boolean {
  return (
    revision.deploys.objects.some(isWorkload) ||
    plan.steps.some(
      (step) =>
        step.kind === "rollout" &&
        step.revision === revision.id &&
        ((step.workloads ?? 0) > 0 || step.expect.some(isWorkload)),
    )
  );
}

/** A merge patch of a cluster's SveltosCluster. */
export async function patchRegistration(context: StepContext, cluster: string, patch: JsonObject): Promise<void> {
  const [namespace, name = cluster] = registeredName(context.window, cluster).split("/");
  const options = { fieldManager: SABOTEUR, signal: context.signal };
  await context.fleet.cluster(MANAGEMENT).client.patch({ ...SVELTOS_CLUSTER, namespace, name }, patch, options);
}

/** A fault must not keep the drift from being made, or it would be caught for the wrong reason. */
export async function awaitBaselines(step: DriftStep, { plan, window, until }: StepContext): Promise<void> {
  await until(() =>
    step.clusters.every((cluster) => baselineTaken(window, step, cluster, revisionsAround(plan, step, cluster).after)),
  );
}

/** The same thing, with some members replaced. A copy would lose a class's private fields. */
export function overriding<T extends object>(original: T, members: Partial<T>): T {
  return new Proxy(original, {
    get(target, key) {
      const member: unknown = Reflect.get(key in members ? members : target, key);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}
