import { loadPlan } from "../runner/load.ts";
import type { JobResult } from "../runner/run-many.ts";
import type { Job } from "../runner/types.ts";
import { type RunFlags, runOptionsOf } from "./flags.ts";
import { scenarioFiles, shardOf } from "./inputs.ts";
import { tell } from "./print.ts";
import { runShowingProgress } from "./progress.ts";
import { type RunSummary, summaryOfRefusal, summaryOfRun, summaryText, totalsText } from "./run-result.ts";
import { combineStatuses, reportError } from "./status.ts";

type Flags = RunFlags & { repeat?: number; shard?: string; skipUnavailable?: boolean };

/** Every scenario is checked before any starts. One that is refused does not stop the others. */
export async function runCommand(paths: string[], flags: Flags, signal: AbortSignal): Promise<number> {
  const options = runOptionsOf(flags);
  const files = shardOf(
    scenarioFiles(paths).flatMap((file) => Array<string>(flags.repeat ?? 1).fill(file)),
    flags.shard,
  );
  const summaries: RunSummary[] = [];
  const jobs: Job[] = [];
  for (const file of new Set(files)) {
    try {
      const { plan, secrets, approvals, warnings } = await loadPlan(file, flags);
      for (const warning of warnings) tell(`warning: ${warning}`);
      jobs.push(...files.filter((other) => other === file).map(() => ({ plan, secrets, approvals, file })));
    } catch (error) {
      reportError(error);
      summaries.push(summaryOfRefusal(file, error));
    }
  }

  const summarise = ({ job: { file = "" }, ...ended }: JobResult): RunSummary =>
    "result" in ended ? summaryOfRun(file, ended.result) : summaryOfRefusal(file, ended.error, flags.skipUnavailable);
  const onResult = (ended: JobResult): void => {
    if ("error" in ended && !signal.aborted && summarise(ended).outcome !== "skipped") reportError(ended.error);
  };
  if (jobs.length > 0)
    summaries.push(...(await runShowingProgress(jobs, { ...options, signal, onResult })).map(summarise));

  if (flags.json) process.stdout.write(`${JSON.stringify(summaries, null, 2)}\n`);
  else if (summaries.length > 1) process.stdout.write(summaries.map(summaryText).join("") + totalsText(summaries));
  else if (summaries[0] && summaries[0].outcome !== "refused") process.stdout.write(summaryText(summaries[0]));
  return combineStatuses(summaries.flatMap(({ status }) => status ?? []));
}
