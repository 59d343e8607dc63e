import type { History } from "../../evidence/history.ts";
import type { Phase } from "../schema.ts";

const STEP_PREFIX = "step:";

export function phasesOf(history: History, endMs: number): Phase[] {
  const ends = new Map(history.of("step-end").map((end) => [STEP_PREFIX + end.step, end]));
  return history.of("phase").map(({ name, t }, index, phases) => {
    const end = ends.get(name);
    return {
      name,
      atMs: Math.round(t),
      durationMs: Math.round(phases[index + 1]?.t ?? endMs) - Math.round(t),
      waitedMs: end && Math.round(end.waitedMs),
      quietMs: end && Math.round(end.quietMs),
      outcome: end?.outcome,
      faults: end?.faults.length ? end.faults : undefined,
    };
  });
}

/** The step that a phase runs, if it runs one. */
export function stepOfPhase(name: string): string | undefined {
  return name.startsWith(STEP_PREFIX) ? name.slice(STEP_PREFIX.length) : undefined;
}
