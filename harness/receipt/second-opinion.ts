import { JUDGE_VERSION } from "../evidence/entries.ts";
import { historyOf } from "../evidence/history.ts";
import { Window } from "../evidence/window.ts";
import { claimId, judge } from "../judge/judge.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import type { Evidence } from "./read/evidence.ts";
import type { Receipt } from "./schema.ts";

/** The claims that today's judge fails in an earlier judge's evidence, and that one did not. A sentence for each. */
export interface SecondOpinion {
  /** They passed, and the evidence contradicts them. */
  contradicted: string[];
  /** They did not pass, or were not made, or they only timed out: an earlier fleetproof may not have recorded enough. */
  notes: string[];
}

export function secondOpinion({ plan, records }: Evidence, receipt: Receipt): SecondOpinion {
  const opinion: SecondOpinion = { contradicted: [], notes: [] };
  if (receipt.run.judge === JUDGE_VERSION) return opinion;
  const history = historyOf(records);
  const isBroken = (id: string, stepName: string): boolean => {
    const [step, window] = [plan.steps.find(({ name }) => name === stepName), Window.of(history, stepName)];
    if (!step || !window) return false;
    return claimsOf(plan, step).some((claim) => claimId(step, claim) === id && claim.check(window).state === "broken");
  };

  const verdicts = new Map(receipt.claims.map(({ id, verdict }) => [id, verdict]));
  for (const { id, step, verdict, expected, observed } of judge(plan, history)) {
    const before = verdicts.get(id);
    if (verdict !== "fail" || before === "fail") continue;
    const list = before === "pass" && isBroken(id, step) ? opinion.contradicted : opinion.notes;
    list.push(`${id} was ${before ?? "not claimed"}, and is now fail: expected ${expected}; observed ${observed}`);
  }
  return opinion;
}
