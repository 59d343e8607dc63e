import type { Attempt } from "../attempt.ts";
import { receiptOf, scenarioOf } from "../words.ts";

/** A name for each run's page or anchor. A receipt's own text may be anything, and copies of a run share its id. */
export function pageNames(attempts: Attempt[]): Map<Attempt, string> {
  const taken = new Set<string>();
  const safe = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 80);
  return new Map(
    attempts.map((attempt) => {
      const base = `run-${safe(scenarioOf(attempt))}-${safe(receiptOf(attempt)?.run.id ?? "not-sound")}`;
      let name = base;
      for (let copy = 2; taken.has(name); copy++) name = `${base}-${copy}`;
      taken.add(name);
      return [attempt, name];
    }),
  );
}
