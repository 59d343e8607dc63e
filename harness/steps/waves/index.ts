import { waveOfGateStep } from "../../plan/earlier-steps.ts";
import type { Acted, StepContext } from "../../runner/context.ts";
import { release } from "../../runner/publish.ts";
import type { WaveStep } from "../../scenario/plan-waves.ts";
import { keepGate } from "./gate.ts";
import { watchBrake } from "./partial.ts";

export async function actWave(step: WaveStep, context: StepContext): Promise<Acted> {
  if (step.kind === "wave" || step.kind === "partial-rollout") {
    const acted = await release(step, context);
    if (acted === "halted" || !context.window.action("began")) return acted;
    return step.kind === "wave"
      ? keepGate(step, step.gate.pausesOn ? "shut" : "open", context)
      : watchBrake(step, context);
  }
  context.record("began");
  if (step.kind === "resume") return keepGate(waveOfGateStep(context.plan.steps, step), "open", context);
  if (step.kind !== "checkpoint")
    context.record(step.kind, {
      clusters: step.clusters,
      by: step.by,
      ...(step.reason ? { reason: step.reason } : {}),
    });
  return "acted";
}
