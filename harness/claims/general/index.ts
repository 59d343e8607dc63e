import type { Plan } from "../../plan/plan.ts";
import type { Condition, GeneralStep } from "../../scenario/plan-general.ts";
import { keyClaim } from "../ca/key.ts";
import { trustClaim } from "../ca/trust.ts";
import type { Claim } from "../claim.ts";
import { complianceClaim } from "../cluster/compliance.ts";
import { joinedClaim, labelClaim, labelledClaim, removedClaim } from "../cluster/registration.ts";
import { objectsClaim } from "../objects/conditions.ts";
import { appliedClaim, deletedClaim, patchedClaim } from "../objects/written.ts";
import { clusterClaims, selectionClaims } from "./consequences.ts";

export function generalClaims(plan: Plan, step: GeneralStep): Claim[] {
  return [...watchedClaims(plan, step), ...inspectedClaims(step)];
}

/** Those that the recorder's watches decide. */
export function watchedClaims(plan: Plan, step: GeneralStep): Claim[] {
  return [
    ...deedClaims(plan, step),
    ...step.labelled.map((change) => labelledClaim(change, step.quietMs)),
    ...selectionClaims(plan, step),
    ...Object.keys(step.holds).flatMap((cluster) => clusterClaims(plan, step, cluster)),
    ...step.compliance.map((standing) => complianceClaim(plan, step, standing)),
    ...step.conditions.flatMap((one) => (one.about === "objects" ? [objectsClaim(step, one)] : [])),
  ];
}

/** Those about what no watch shows, for which the step must go and look. */
export function inspectedClaims(step: GeneralStep, conditions: Condition[] = step.conditions): Claim[] {
  return conditions.flatMap((one) => {
    if (one.about === "objects") return [];
    return [one.about === "trust" ? trustClaim(step, one) : keyClaim(one)];
  });
}

function deedClaims(plan: Plan, step: GeneralStep): Claim[] {
  switch (step.kind) {
    case "apply":
    case "make-authority":
      return step.clusters.map((cluster) => appliedClaim(step, cluster));
    case "patch":
      return step.clusters.map((cluster) => patchedClaim(step, cluster));
    case "delete":
      return step.clusters.map((cluster) => deletedClaim(step, cluster));
    case "label":
      return step.changes.map(labelClaim);
    case "add-cluster":
      return plan.laterClusters.filter(({ name }) => step.clusters.includes(name)).map(joinedClaim);
    case "remove-cluster":
      return step.clusters.map(removedClaim);
    case "expect":
      return [];
  }
}
