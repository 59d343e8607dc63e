import { reachedBy, stalledAt } from "../../claims/gate/partial.ts";
import { revisionOf } from "../../plan/plan.ts";
import type { Acted, StepContext } from "../../runner/context.ts";
import type { PartialStep } from "../../scenario/plan-waves.ts";
import { evidenceClock, reach } from "./clock.ts";

/** The quiet window starts with the failure, since only then could Sveltos move on to the next cluster. */
export async function watchBrake(step: PartialStep, context: StepContext): Promise<Acted> {
  const { plan, window } = context;
  const revision = revisionOf(plan, step.revision);
  const overran = (): boolean => reachedBy(window, step, revision).length > step.count;
  await reach(context, evidenceClock(context), () =>
    overran() ? 0 : (stalledAt(window, step, revision) ?? Number.POSITIVE_INFINITY) + step.quietMs,
  );
  return overran() ? "halted" : "acted";
}
