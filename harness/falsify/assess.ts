import type { Verdict } from "../claims/claim.ts";
import type { Receipt } from "../receipt/schema.ts";
import { listed } from "../util/words.ts";
import type { Trial } from "./trials.ts";

/**
 * `caught`: each claim that it named said what it had to. `passed`: the run passed. `missed`: a named claim passed, or
 * blamed the rollout for the environment. `undecided`: the run did not get far enough to tell.
 */
export type Catch = "caught" | "passed" | "missed" | "undecided";

export interface Assessment {
  sabotage: string;
  does: string;
  outcome: Catch;
  /** Why it was not caught. */
  reason?: string;
  /** The verdict that the named claims must have. */
  mustBe: Trial["verdict"];
  named: { id: string; verdict?: Verdict }[];
  /** Claims that failed without being named. They do not count as falsified. */
  alsoFailed: string[];
  receipt?: string;
}

/** A trial's run, or why there was none. */
export type Ending = { receipt: Receipt; file: string } | { reason: string };

export function assess(trial: Trial, ending: Ending): Assessment {
  const claims = "receipt" in ending ? ending.receipt.claims : [];
  const named = trial.names.map((id) => ({ id, verdict: claims.find((claim) => claim.id === id)?.verdict }));
  return {
    sabotage: trial.name,
    does: trial.fault.does,
    ...("receipt" in ending ? outcomeOf(trial, ending.receipt, named) : { outcome: "undecided", ...ending }),
    mustBe: trial.verdict,
    named,
    alsoFailed: claims.filter(({ id, verdict }) => verdict === "fail" && !trial.names.includes(id)).map(({ id }) => id),
    receipt: "file" in ending ? ending.file : undefined,
  };
}

/** The claims that failed under a sabotage which had named them. */
export function falsifiedBy(assessments: Assessment[]): Set<string> {
  return new Set(
    assessments
      .filter(({ mustBe, outcome }) => mustBe === "fail" && outcome !== "undecided")
      .flatMap(({ named }) => named.filter(({ verdict }) => verdict === "fail").map(({ id }) => id)),
  );
}

function outcomeOf(trial: Trial, receipt: Receipt, named: Assessment["named"]): Pick<Assessment, "outcome" | "reason"> {
  if (receipt.verdict === "pass") return { outcome: "passed", reason: "the sabotaged run passed" };
  // A step that never ran is inconclusive too, and that is no catch.
  if (!receipt.phases.some(({ name, outcome }) => name === `step:${trial.step.name}` && outcome))
    return { outcome: "undecided", reason: `the step did not finish: ${receipt.run.reason ?? receipt.run.outcome}` };
  const astray = named.filter(({ verdict }) => verdict !== trial.verdict);
  if (astray.length === 0) return { outcome: "caught" };
  return {
    outcome: astray.every(({ verdict }) => verdict === "inconclusive") ? "undecided" : "missed",
    reason: listed(astray.map(({ id, verdict }) => `${id} is ${verdict ?? "absent"}`)),
  };
}
