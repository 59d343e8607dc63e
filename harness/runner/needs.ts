import { describeRef, refOf } from "../kube/objects.ts";
import { type Plan, type PlannedStep, revisionOf } from "../plan/plan.ts";
import type { FleetNeeds } from "../providers/provider.ts";
import { changesOf } from "../scenario/plan-general.ts";
import { isWaveStep } from "../scenario/plan-waves.ts";
import { valueAt } from "../util/field-path.ts";

/** All that a provider learns of a plan. */
export function needsOf(plan: Plan): FleetNeeds {
  return {
    clusters: plan.clusters,
    laterClusters: plan.laterClusters,
    kubernetesVersion: plan.kubernetesVersion,
    capabilities: plan.requires,
    runPods: plan.runPods,
    withReloader: plan.revisions.some(({ objects }) => valueAt(objects.at(-1), "spec.reloader") === true),
    changes: [...new Set(plan.steps.flatMap((step) => writesOf(plan, step)))],
  };
}

/** Anywhere at all, since a step may apply or patch a profile that is no revision. */
export function mentionsDependencies(plan: Plan): boolean {
  return /dependsOn(?!":\[\])/.test(JSON.stringify(plan));
}

function writesOf(plan: Plan, step: PlannedStep): string[] {
  if (step.kind === "drift")
    return [`${step.set ? "change" : "delete"} ${describeRef(step.target)} on ${step.clusters.join(", ")}`];
  if (step.kind !== "rollout" && !isWaveStep(step)) return changesOf(step);
  const objects = "revision" in step ? revisionOf(plan, step.revision).objects : [];
  return objects.map((object) => `apply ${describeRef(refOf(object))} on management`);
}
