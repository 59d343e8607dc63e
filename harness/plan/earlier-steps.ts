import type { GatedStep, HoldStep, ResumeStep } from "../scenario/plan-waves.ts";
import type { PlannedStep } from "./plan.ts";

export function stepsBefore(steps: PlannedStep[], step: { name: string }): PlannedStep[] {
  return steps.slice(
    0,
    steps.findIndex(({ name }) => name === step.name),
  );
}

/** The wave that stands paused after these steps. */
export function pausedWave(steps: PlannedStep[]): GatedStep | undefined {
  const last = steps.findLast(({ kind }) => kind === "wave" || kind === "resume");
  return last?.kind === "wave" && last.gate.pausesOn ? last : undefined;
}

/** The holds in force after these steps, by cluster. */
export function holdsInForce(steps: PlannedStep[]): Map<string, HoldStep> {
  const held = new Map<string, HoldStep>();
  for (const step of steps) {
    if (step.kind === "hold") for (const cluster of step.clusters) held.set(cluster, step);
    if (step.kind === "lift-hold") for (const cluster of step.clusters) held.delete(cluster);
  }
  return held;
}

/** The wave whose gate a step keeps, with the deadline that it has there. */
export function waveOfGateStep(steps: PlannedStep[], step: GatedStep | ResumeStep): GatedStep {
  if (step.kind === "wave") return step;
  const wave = steps.find(({ name }) => name === step.wave);
  if (wave?.kind !== "wave") throw new RangeError(`The plan has no wave ${step.wave}`);
  return { ...wave, gate: { ...wave.gate, deadlineMs: step.deadlineMs } };
}

/** The step among these that has the last word on a wave's gate. */
export function lastGateStep(steps: PlannedStep[], wave: GatedStep): GatedStep | ResumeStep {
  return steps.find((step): step is ResumeStep => step.kind === "resume" && step.wave === wave.name) ?? wave;
}
