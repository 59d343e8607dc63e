import type { PlannedStep } from "../../plan/plan.ts";
import { durationMs } from "../../steps/fields/common.ts";
import type { Planner } from "../planner.ts";
import type { StepInput } from "../schema.ts";
import { planDrift } from "./drift.ts";
import { planGeneralStep } from "./general/index.ts";
import { planRollout } from "./rollout.ts";
import { planWaveStep } from "./waves/index.ts";

const DEFAULT_TIMEOUT = "5m";

export async function planSteps(planner: Planner): Promise<PlannedStep[]> {
  const steps: PlannedStep[] = [];
  for (const [index, input] of planner.scenario.steps.entries()) {
    const step = await planStep(planner, input, index, steps);
    if (steps.some(({ name }) => name === step.name))
      planner.refuse(["steps", index], `two steps are named "${step.name}"`);
    steps.push(step);
  }
  return steps;
}

async function planStep(
  planner: Planner,
  input: StepInput,
  index: number,
  earlier: PlannedStep[],
): Promise<PlannedStep> {
  const [kind, body] = Object.entries(input)[0] as [string, { name?: string; timeout?: string }];
  const at = ["steps", index, kind];
  const basics = {
    name: body.name ?? `${kind.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}-${index}`,
    timeoutMs: durationMs(body.timeout ?? planner.scenario.timeout ?? DEFAULT_TIMEOUT),
  };
  const step =
    (await planWaveStep(planner, input, basics, at, earlier)) ??
    (input.rollout && (await planRollout(planner, input.rollout, basics, at))) ??
    (input.drift && planDrift(planner, input.drift, basics, at)) ??
    planGeneralStep(planner, input, basics, at, earlier);
  return step ?? planner.refuse(at, `the step "${kind}" has no body`);
}
