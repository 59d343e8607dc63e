import type { PlannedStep } from "../plan/plan.ts";
import { provesSomething as generalStepProves } from "./plan-general.ts";
import { isWaveStep } from "./plan-waves.ts";

/** Whether a step claims anything that an idle Sveltos would fail. */
export function provesSomething(step: PlannedStep): boolean {
  if (step.kind === "rollout") return step.reaches.length + step.withdraws.length > 0;
  if (step.kind === "drift") return true;
  return isWaveStep(step) ? "revision" in step : generalStepProves(step);
}
