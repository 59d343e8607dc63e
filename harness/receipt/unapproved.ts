import type { History } from "../evidence/history.ts";
import { Window } from "../evidence/window.ts";
import type { Plan } from "../plan/plan.ts";
import { isStep, publicationsOf } from "../plan/step-kinds.ts";
import { kindOf } from "../steps/model/kinds.ts";
import { beyondRevisions } from "../steps/sync.ts";

export interface Unapproved {
  step: string;
  /** What it set out to do, as "delete ClusterProfile guard". */
  acts: string[];
  /** The step has an `approval`, which a reader would take to cover these too. */
  seemsApproved: boolean;
}

/** An approval is of a revision. These are the other writes of the steps that began. */
export function unapprovedIn(plan: Plan, history: History): Unapproved[] {
  return plan.steps.flatMap((step) => {
    const isSync = isStep(step, "sync");
    if (!Window.of(history, step.name) || (!isSync && publicationsOf(step).length > 0)) return [];
    const acts = isSync ? beyondRevisions(step) : kindOf(step).writes(step, plan);
    return acts.length > 0 ? { step: step.name, acts, seemsApproved: isSync } : [];
  });
}
