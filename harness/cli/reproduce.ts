import { PROVIDER_TRAITS } from "../plan/fleet.ts";
import { diffReceipts } from "../receipt/diff.ts";
import { diffText } from "../receipt/diff-text.ts";
import { disagreementWith, readIntactRun } from "../receipt/read-run.ts";
import { jobToReproduce } from "../runner/reproduce/job.ts";
import { secretsOfScenarios } from "../runner/reproduce/secrets.ts";
import { InputError } from "../util/errors.ts";
import { type RunFlags, runOptionsOf } from "./flags.ts";
import { print } from "./print.ts";
import { runShowingProgress } from "./progress.ts";
import { summaryOfRun, summaryText } from "./run-result.ts";
import { reportError, STATUS } from "./status.ts";

type Flags = RunFlags & { secret?: string[] };

/** Exits 0 if the two runs match, whatever their verdict, and 1 if they differ. An inconclusive run settles nothing. */
export async function reproduceCommand(receipt: string, flags: Flags, signal: AbortSignal): Promise<number> {
  const original = readIntactRun(receipt);
  // A new run is how such a disagreement is settled, so it goes ahead.
  const disagreement = disagreementWith(original);
  if (disagreement) reportError(disagreement);
  // A receipt must never be what points a run at the user's own clusters.
  const { provider } = original.receipt.run;
  const options = runOptionsOf({
    ...flags,
    provider: flags.provider ?? (PROVIDER_TRAITS[provider].usesExistingClusters ? undefined : provider),
  });
  // Nor what chooses a program to run.
  const lacking = original.receipt.components.find(({ name, supplied }) => supplied && !options.components?.[name]);
  if (lacking)
    throw new InputError(`this run used a supplied ${lacking.name}, ${lacking.digest}; give it with --component`, {
      file: original.file,
    });
  const files = flags.secret ?? [];
  const job = jobToReproduce(original, files, await secretsOfScenarios(files));
  const [ended] = await runShowingProgress([job], { ...options, signal });
  if (!ended) return STATUS.inconclusive;
  if ("error" in ended) throw ended.error;

  const run = summaryOfRun(original.file, ended.result);
  const diff = diffReceipts(original.receipt, ended.result.receipt);
  print(flags, { run, ...diff }, () => summaryText(run) + diffText(diff, { withMayDiffer: false }));
  if (run.outcome === "inconclusive") return STATUS.inconclusive;
  return diff.matches ? STATUS.pass : STATUS.fail;
}
