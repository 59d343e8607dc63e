import type { PlannedStep, StepBasics } from "../../../plan/plan.ts";
import type { RolloutInput } from "../../../steps/rollout/fields.ts";
import type { At, Planner } from "../../planner.ts";
import type { StepInput } from "../../schema.ts";
import { planRollout } from "../rollout.ts";
import { planCheckpoint } from "./checkpoint.ts";
import { planResume, refuseWhilePaused, withGate } from "./gate.ts";
import { planHold, refuseMovingHeld } from "./hold.ts";
import { refuseAfterPartial, withCount } from "./partial.ts";

type Basics = Omit<StepBasics, "holds">;

/** Plans the steps that order a rollout. Every rollout passes through here, since pauses and holds bind them all. */
export async function planWaveStep(
  planner: Planner,
  input: StepInput,
  basics: Basics,
  at: At,
  earlier: PlannedStep[],
): Promise<PlannedStep | undefined> {
  if (input.rollout) return planWave(planner, input.rollout, basics, at, earlier);
  refuseAfterPartial(planner, undefined, at, earlier);
  if (input.checkpoint) return planCheckpoint(planner, input.checkpoint, basics, at, earlier);
  if (input.resume) return planResume(planner, input.resume, basics, at, earlier);
  if (input.hold) return planHold(planner, "hold", input.hold, basics, at, earlier);
  return input.liftHold && planHold(planner, "lift-hold", input.liftHold, basics, at, earlier);
}

async function planWave(
  planner: Planner,
  input: RolloutInput,
  basics: Basics,
  at: At,
  earlier: PlannedStep[],
): Promise<PlannedStep> {
  const before = planner.holds();
  const planned = await planRollout(planner, input, basics, at);
  refuseAfterPartial(planner, planned, at, earlier);
  refuseWhilePaused(planner, planned, input.gate, at, earlier);
  refuseMovingHeld(planner, planned, at, earlier);
  const step = Array.isArray(input.reaches)
    ? planned
    : withCount(planner, planned, input.reaches, before, [...at, "reaches"]);
  if (!input.gate) return step;
  if (step.kind !== "rollout")
    planner.refuse([...at, "gate"], "a gate needs every target to get the revision, and this count leaves some out");
  return withGate(planner, step, input.gate, [...at, "gate"]);
}
