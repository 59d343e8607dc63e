import { INPUT_LIMITS, isTooDeep } from "../files/limits.ts";
import { type Plan, revisionOf } from "../plan/plan.ts";
import { publicationsOf } from "../plan/step-kinds.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import type { Planner } from "../steps/model/planner.ts";
import { MIB, mebibytes } from "../util/words.ts";

/** What keeps a run within what `verify` reads. With its share of the rest, a claim is up to 140 of a receipt's YAML tokens. */
export const PLAN_LIMITS = { claims: 7000, bytes: 64 * MIB } as const;
/** The receipt has a line for each object that a step changes. */
const OBJECTS_PER_CLAIM = 4;

const TOO_MANY = `by this step the receipt would pass the limit of ${PLAN_LIMITS.claims} claims, and \`verify\` could not read it; use fewer clusters or steps, or split the scenario`;

/** Each step claims something of each cluster, so the largest scenarios are refused without planning the rest. */
export function refuseManyClusterSteps(planner: Planner, clusterSteps: number, index: number): void {
  if (clusterSteps > PLAN_LIMITS.claims) planner.refuse(["steps", index], TOO_MANY);
}

/** Refuses a plan whose run could not be verified. */
export function refuseUnverifiable(planner: Planner, plan: Plan): void {
  if (isTooDeep(plan))
    planner.refuse([], `the plan would be nested deeper than the limit of ${INPUT_LIMITS.depth} levels`);
  const bytes = Buffer.byteLength(JSON.stringify(plan, null, 2));
  if (bytes >= PLAN_LIMITS.bytes)
    planner.refuse([], `the plan would be ${mebibytes(bytes)}, and the limit is ${mebibytes(PLAN_LIMITS.bytes)}`);
  const objects = new Set<string>();
  let claims = 0;
  for (const [index, step] of plan.steps.entries()) {
    claims += claimsOf(plan, step).length;
    for (const { revision } of publicationsOf(step))
      for (const object of revisionOf(plan, revision).deploys.objects) objects.add(JSON.stringify(object));
    if (claims + objects.size / OBJECTS_PER_CLAIM > PLAN_LIMITS.claims) planner.refuse(["steps", index], TOO_MANY);
  }
}
