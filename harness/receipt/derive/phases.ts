import type { RecordOf } from "../../evidence/entries.ts";
import type { History } from "../../evidence/history.ts";
import type { Phase } from "../schema.ts";

const STEP_PREFIX = "step:";

export function phasesOf(history: History, endMs: number): Phase[] {
  const ends = new Map(history.of("step-end").map((end) => [STEP_PREFIX + end.step, end]));
  return history.of("phase").map(({ name, t, seq }, index, phases) => {
    const until = phases[index + 1]?.seq ?? Number.POSITIVE_INFINITY;
    const stalls = history.of("stall").filter((stall) => stall.seq > seq && stall.seq < until && stall.ms > 0);
    const parts = stalls.toSorted((a, b) => b.ms - a.ms).flatMap((stall) => stall.parts);
    const end = ends.get(name);
    return {
      name,
      atMs: Math.round(t),
      durationMs: Math.round(phases[index + 1]?.t ?? endMs) - Math.round(t),
      waitedMs: end && Math.round(end.waitedMs),
      quietMs: end && Math.round(end.quietMs),
      stalled: stalls.length > 0 ? { ms: stalledMs(stalls), parts: [...new Set(parts)] } : undefined,
      outcome: end?.outcome,
      faults: end?.faults.length ? end.faults : undefined,
    };
  });
}

export function stalledMs(stalls: RecordOf<"stall">[]): number {
  return stalls.reduce((sum, { ms }) => sum + ms, 0);
}

/** The step that a phase runs, if it runs one. */
export function stepOfPhase(name: string): string | undefined {
  return name.startsWith(STEP_PREFIX) ? name.slice(STEP_PREFIX.length) : undefined;
}
