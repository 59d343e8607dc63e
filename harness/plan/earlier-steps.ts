import type { Compliance, PlannedStep } from "./step.ts";
import { type GatedStep, type HoldStep, isStep, type ResumeStep } from "./step-kinds.ts";

export function stepsBefore(steps: PlannedStep[], step: { name: string }): PlannedStep[] {
  return steps.slice(
    0,
    steps.findIndex(({ name }) => name === step.name),
  );
}

/** The revisions that each cluster has when a step begins. Empty before the first. */
export function holdsBefore({ steps }: { steps: PlannedStep[] }, step: PlannedStep): PlannedStep["holds"] {
  return stepsBefore(steps, step).at(-1)?.holds ?? {};
}

/** The last of these steps that takes a wave through its gate. */
export function lastGate(steps: PlannedStep[]): GatedStep | ResumeStep | undefined {
  return steps.findLast((step) => isStep(step, "wave", "resume"));
}

/** The wave that stands paused after these steps. */
export function pausedWave(steps: PlannedStep[]): GatedStep | undefined {
  const last = lastGate(steps);
  return last?.kind === "wave" && last.gate.pausesOn ? last : undefined;
}

/** The holds in force after these steps, by cluster. */
export function holdsInForce(steps: PlannedStep[]): Map<string, HoldStep> {
  const held = new Map<string, HoldStep>();
  for (const step of steps) {
    if (isStep(step, "hold")) for (const cluster of step.clusters) held.set(cluster, step);
    if (isStep(step, "lift-hold")) for (const cluster of step.clusters) held.delete(cluster);
  }
  return held;
}

/** The records that are still declared pending or not compliant after these steps. */
export function knownFailures(steps: PlannedStep[]): Compliance[] {
  return steps.findLast((step) => step.compliance)?.compliance?.filter(({ is }) => is !== "compliant") ?? [];
}

/** The wave that a step takes through its gate, with the deadline that it has there. */
export function waveOfGateStep(steps: PlannedStep[], step: GatedStep | ResumeStep): GatedStep {
  if (step.kind === "wave") return step;
  const wave = steps.find(({ name }) => name === step.wave);
  if (!isStep(wave, "wave")) throw new RangeError(`The plan has no wave ${step.wave}`);
  return { ...wave, gate: { ...wave.gate, deadlineMs: step.deadlineMs } };
}

/** The step among these that decides a wave's gate: its `resume`, or else the wave itself. */
export function lastGateStep(steps: PlannedStep[], wave: GatedStep): GatedStep | ResumeStep {
  return steps.filter((step) => isStep(step, "resume")).find((step) => step.wave === wave.name) ?? wave;
}
