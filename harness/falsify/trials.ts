import { claimId } from "../judge/judge.ts";
import { effectsOf } from "../plan/effects.ts";
import type { Plan } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import { InputError } from "../util/errors.ts";
import { listed } from "../util/words.ts";
import type { Aim, Fault } from "./fault.ts";
import { FAULTS } from "./faults/index.ts";

/** One fault at one step, and what must come of it. All of this is fixed before anything runs. */
export interface Trial {
  /** `<fault>@<step>` */
  name: string;
  fault: Fault;
  step: PlannedStep;
  aim: Aim;
  /** The ids of the claims that must catch it, and the verdict that each must have. */
  names: string[];
  verdict: "fail" | "inconclusive";
}

/**
 * Each fault at the first step that it fits, and at a later step too if it names a claim there that nothing else does.
 * `only` picks by `<fault>`, or by `<fault>@<step>` from all that fit.
 */
export function chooseTrials(plan: Plan, only?: string[]): Trial[] {
  const possible = possibleTrials(plan);
  const chosen = new Set(FAULTS.flatMap((fault) => possible.find((trial) => trial.fault === fault) ?? []));
  const covered = new Set([...chosen].flatMap(madeToFail));
  for (const trial of possible) {
    if (madeToFail(trial).some((id) => !covered.has(id))) chosen.add(trial);
    for (const id of madeToFail(trial)) covered.add(id);
  }
  if (!only) return possible.filter((trial) => chosen.has(trial));

  const answersTo = (trial: Trial, wanted: string): boolean =>
    trial.name === wanted || (trial.fault.name === wanted && chosen.has(trial));
  const unknown = only.find((wanted) => !possible.some((trial) => answersTo(trial, wanted)));
  if (unknown !== undefined) throw new InputError(`--only ${unknown}: ${whyUnknown(unknown, possible)}`);
  return possible.filter((trial) => only.some((wanted) => answersTo(trial, wanted)));
}

export function madeToFail({ names, verdict }: Trial): string[] {
  return verdict === "fail" ? names : [];
}

export function claimIdsOf(plan: Plan): string[] {
  return plan.steps.flatMap((step) => claimsOf(plan, step).map((claim) => claimId(step, claim)));
}

function possibleTrials(plan: Plan): Trial[] {
  return plan.steps.flatMap((step) => {
    const site = { plan, step, claims: claimsOf(plan, step), effects: effectsOf(plan, step) };
    return FAULTS.flatMap((fault): Trial[] => {
      const aim = fault.aim(site);
      if (!aim || aim.caughtBy.length === 0) return [];
      const names = aim.caughtBy.map((claim) => claimId(step, claim));
      return [{ name: `${fault.name}@${step.name}`, fault, step, aim, names, verdict: aim.verdict ?? "fail" }];
    });
  });
}

function whyUnknown(wanted: string, possible: Trial[]): string {
  const fault = FAULTS.find(({ name }) => name === wanted.split("@")[0]);
  if (!fault) return `there is no such sabotage. There are ${FAULTS.map(({ name }) => name).join(", ")}`;
  const steps = possible.filter((trial) => trial.fault === fault).map(({ step }) => step.name);
  return steps.length > 0 ? `${fault.name} fits only the steps ${listed(steps)}` : "it fits no step of this scenario";
}
