import { type PlannedStep, type RolloutStep, revisionOf, type StepBasics } from "../../../plan/plan.ts";
import type { PartialStep } from "../../plan-waves.ts";
import type { At, Planner } from "../../planner.ts";

export function withCount(
  planner: Planner,
  step: RolloutStep,
  wanted: Pick<PartialStep, "count" | "failsWith">,
  before: StepBasics["holds"],
  at: At,
): RolloutStep | PartialStep {
  const { reaches: among, withdraws: _, ...rest } = step;
  if (wanted.count > among.length)
    planner.refuse([...at, "count"], `by their labels, only ${among.length} of the clusters can get ${step.revision}`);
  if (wanted.count === among.length && wanted.failsWith === undefined) return step;
  return { ...rest, ...wanted, kind: "partial-rollout", among, holds: before };
}

/** The plan cannot say which clusters Sveltos picked, so only a rollout to them all can follow. */
export function refuseAfterPartial(
  planner: Planner,
  step: RolloutStep | undefined,
  at: At,
  earlier: PlannedStep[],
): void {
  const partial = earlier.at(-1);
  if (partial?.kind !== "partial-rollout") return;
  const { record } = revisionOf(planner, partial.revision);
  if (
    step &&
    revisionOf(planner, step.revision).record === record &&
    partial.among.every((cluster) => step.reaches.includes(cluster))
  )
    return;
  planner.refuse(
    at,
    `Sveltos picks which clusters "${partial.name}" reaches, so only a rollout of "${record}" that reaches all of them can follow it`,
  );
}
