import type { Condition } from "./conditions.ts";
import { effectsOf, isMoved } from "./effects.ts";
import type { Plan } from "./plan.ts";
import type { PlannedStep } from "./step.ts";

/** Whether a step claims anything that an idle Sveltos would fail. */
export function provesSomething(plan: Plan, step: PlannedStep): boolean {
  const awaitsSomething = (one: Condition): boolean =>
    one.tense === "eventually" && (one.about === "objects" ? !one.absent : one.about === "trust" && one.trusted);
  return Boolean(
    effectsOf(plan, step).some(isMoved) || step.labelled?.length || step.conditions?.some(awaitsSomething),
  );
}
