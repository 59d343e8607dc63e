import type { Catch } from "../falsify/assess.ts";
import { falsify } from "../falsify/falsify.ts";
import { falsificationText, trialsText } from "../falsify/text.ts";
import { chooseTrials, claimIdsOf, madeToFail, type Trial } from "../falsify/trials.ts";
import { traitsOf } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import { loadPlan } from "../runner/load.ts";
import { InputError } from "../util/errors.ts";
import { type RunFlags, runOptionsOf } from "./flags.ts";
import { print } from "./print.ts";
import { runShowingProgress } from "./progress.ts";
import { combineStatuses, STATUS } from "./status.ts";

type Flags = RunFlags & { only?: string[]; list?: boolean };

const STATUS_OF: Record<Catch, number> = {
  caught: STATUS.pass,
  passed: STATUS.fail,
  missed: STATUS.fail,
  undecided: STATUS.inconclusive,
};

/** Exits 0 if every sabotage is caught by the claims that it named. Claims that nothing made fail are listed. */
export async function falsifyCommand(scenario: string, flags: Flags, signal: AbortSignal): Promise<number> {
  const options = runOptionsOf(flags);
  if (traitsOf(options.provider)?.usesExistingClusters)
    throw new InputError("falsify breaks clusters on purpose, so it runs only on those that it makes itself");
  if (options.registry !== undefined)
    throw new InputError("falsify publishes revisions that nobody approved, so it takes no --registry");
  const { plan, secrets, approvals } = await loadPlan(scenario, flags);
  const only = flags.only?.flatMap((names) => names.split(","));
  const trials = chooseTrials(plan, only);
  if (trials.length === 0) throw new InputError("no sabotage fits any of its steps", { file: scenario });
  if (flags.list) return list(plan, trials, flags);

  const result = await falsify({ plan, secrets, approvals, file: scenario }, trials, (jobs) =>
    runShowingProgress(jobs, { ...options, signal }),
  );
  print(flags, result, falsificationText);
  return combineStatuses(result.sabotages.map(({ outcome }) => STATUS_OF[outcome]));
}

function list(plan: Plan, trials: Trial[], flags: Flags): number {
  const named = new Set(trials.flatMap(madeToFail));
  const unnamed = claimIdsOf(plan).filter((id) => !named.has(id));
  const sabotages = trials.map(({ name, fault, verdict, names }) => ({
    sabotage: name,
    does: fault.does,
    mustBe: verdict,
    named: names.map((id) => ({ id })),
  }));
  print(flags, { scenario: plan.name, sabotages, notNamed: unnamed }, () => trialsText(trials, unnamed));
  return STATUS.pass;
}
