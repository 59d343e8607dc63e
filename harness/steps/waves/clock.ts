import type { StepContext } from "../../runner/context.ts";

/** Reads the evidence's clock. Make it just after `began` is recorded; it is then never ahead. */
export function evidenceClock({ window }: StepContext): () => number {
  const offset = (window.action("began")?.t ?? 0) - performance.now();
  return () => performance.now() + offset;
}

/** Waits until a time that the evidence may move, then has the record caught up. False if the step's time runs out first. */
export async function reach(context: StepContext, now: () => number, due: () => number): Promise<boolean> {
  for (let time = due(); now() < time; time = due()) {
    const withinMs = Number.isFinite(time) ? Math.ceil(time - now()) + 1 : undefined;
    const moved = await context.until(() => due() !== time, withinMs);
    // A timer may fire a little early, which is not the step's timeout.
    if (!moved && now() < time - 50) return false;
  }
  await context.catchUp();
  return true;
}
