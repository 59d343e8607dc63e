import type { RunResult } from "../runner/options.ts";
import type { JobResult } from "../runner/run-many.ts";
import type { Job } from "../runner/types.ts";
import { messageOf } from "../util/errors.ts";
import { type Assessment, assess, type Ending, falsifiedBy } from "./assess.ts";
import { trialJob } from "./jobs.ts";
import { claimIdsOf, type Trial } from "./trials.ts";

export interface Falsification {
  scenario: string;
  /** The run with no fault. */
  control: { verdict: RunResult["receipt"]["verdict"]; summary: string; receipt: string };
  sabotages: Assessment[];
  /** How many claims the scenario has. */
  claims: number;
  /** Those that failed under no sabotage that named them. */
  notFalsified: string[];
}

/**
 * The job itself is the control: if it does not pass, a failure under sabotage shows nothing. Trials that need
 * its times wait for it, and the others run beside it. Throws if the control cannot be run.
 */
export async function falsify(
  job: Job,
  trials: Trial[],
  run: (jobs: Job[]) => Promise<JobResult[]>,
): Promise<Falsification> {
  const jobs = new Map<Trial, Job>();
  const jobsFor = async (some: Trial[], control?: RunResult): Promise<Job[]> => {
    for (const trial of some) jobs.set(trial, await trialJob(job, trial, control?.receipt));
    return some.map((trial) => jobs.get(trial) as Job);
  };
  const outcomes = await run([job, ...(await jobsFor(trials.filter(({ aim }) => !aim.timesOut)))]);
  const first = outcomes.find((outcome) => outcome.job === job);
  if (!first || "error" in first) throw first?.error ?? new Error("the run with no fault was not begun");
  const control = first.result;
  const { verdict, summary } = control.receipt;
  const timed = trials.filter(({ aim }) => aim.timesOut);
  if (verdict === "pass" && timed.length > 0) outcomes.push(...(await run(await jobsFor(timed, control))));

  const endingOf = (trial: Trial): Ending => {
    if (verdict !== "pass") return { reason: "the scenario does not pass even with no fault" };
    const outcome = outcomes.find((one) => one.job === jobs.get(trial));
    if (!outcome) return { reason: "it was not run" };
    return "result" in outcome ? outcome.result : { reason: messageOf(outcome.error) };
  };
  const sabotages = trials.map((trial) => assess(trial, endingOf(trial)));
  const [ids, falsified] = [claimIdsOf(job.plan), falsifiedBy(sabotages)];
  return {
    scenario: job.plan.name,
    control: { verdict, summary, receipt: control.file },
    sabotages,
    claims: ids.length,
    notFalsified: ids.filter((id) => !falsified.has(id)),
  };
}
