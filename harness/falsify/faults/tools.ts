import type { Claim } from "../../claims/claim.ts";
import { isWorkload, type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import { isRollout, isStep } from "../../plan/step-kinds.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import type { JsonObject } from "../../util/json.ts";
import { named, type Site } from "../fault.ts";

/** Tells a saboteur's fields from the harness's own. */
export const SABOTEUR = "fleetproof-saboteur";

/** The revision that a step takes through approval, if it has one. */
export function publishedBy({ plan, step }: Site): Revision | undefined {
  return isRollout(step) ? revisionOf(plan, step.revision) : undefined;
}

/** The clusters that a rollout reaches, by whether they already have a revision of its record. */
export function reachedBy(site: Site): { newcomers: string[]; holders: string[] } {
  const rolledOut = publishedBy(site);
  const reached = (hadOne: boolean): string[] =>
    site.effects.flatMap(({ cluster, deployments }) =>
      deployments.some(({ revision, replaced }) => revision.id === rolledOut?.id && Boolean(replaced) === hadOne)
        ? [cluster]
        : [],
    );
  return { newcomers: reached(false), holders: reached(true) };
}

/** The claims of these names on clusters that a fault keeps from health, and those of a gate that must then stay shut. */
export function unhealthyOn({ step, claims }: Site, clusters: string[], names: string[]): Claim[] {
  const shuts = isStep(step, "wave") && clusters.length > step.gate.failureBudget;
  return [
    ...named(claims, shuts ? [...names, "passes-or-counted"] : names, clusters),
    ...(shuts ? named(claims, ["gate"]) : []),
  ];
}

/** A chart's workloads are known only once it is installed, unless the scenario speaks of them. */
export function surelyHasWorkloads(plan: Plan, revision: Revision): boolean {
  return (
    revision.deploys.objects.some(isWorkload) ||
    plan.steps.some(
      (step) =>
        isRollout(step) && step.revision === revision.id && ((step.workloads ?? 0) > 0 || step.expect.some(isWorkload)),
    )
  );
}

/** A merge patch of a cluster's SveltosCluster. */
export async function patchRegistration(context: FleetContext, cluster: string, patch: JsonObject): Promise<void> {
  const options = { fieldManager: SABOTEUR, signal: context.signal };
  await context.fleet.cluster(MANAGEMENT).client.patch(context.window.registration(cluster), patch, options);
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

export function asWritten({ metadata, status: _status, ...body }: KubeObject): KubeObject {
  const kept = ["name", "namespace", "labels", "annotations"].filter((key) => key in metadata);
  return { ...body, metadata: Object.fromEntries(kept.map((key) => [key, metadata[key]])) as JsonObject } as KubeObject;
}
