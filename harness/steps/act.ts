import type { PlannedStep } from "../plan/plan.ts";
import type { Acted, StepContext } from "../runner/context.ts";
import { release } from "../runner/publish.ts";
import { isWaveStep } from "../scenario/plan-waves.ts";
import { drift } from "./drift.ts";
import { actGeneral } from "./general/index.ts";
import { actWave } from "./waves/index.ts";

export function act(step: PlannedStep, context: StepContext): Promise<Acted> {
  if (step.kind === "rollout") return release(step, context);
  if (step.kind === "drift") return drift(step, context);
  return isWaveStep(step) ? actWave(step, context) : actGeneral(step, context);
}
