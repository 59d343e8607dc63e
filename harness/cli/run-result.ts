import type { Verdict } from "../claims/claim.ts";
import { notRealIn, notRealLines } from "../receipt/not-real-text.ts";
import type { NotReal } from "../receipt/schema.ts";
import { seconds } from "../report/words.ts";
import type { RunResult } from "../runner/options.ts";
import { DownloadError, messageOf, UnavailableError } from "../util/errors.ts";
import { groupBy } from "../util/group-by.ts";
import { printableLines } from "../util/words.ts";
import { shellWord } from "./print.ts";
import { STATUS, statusOfError } from "./status.ts";

/** What `run` says of one run. `--json` prints a list of these. */
export interface RunSummary extends NotReal {
  file: string;
  outcome: Verdict | "refused" | "skipped";
  /** Absent when it was skipped. */
  status?: number;
  summary: string;
  scenario?: string;
  receipt?: string;
  durationMs?: number;
  standIns?: string[];
  kept?: RunResult["kept"];
}

export function summaryOfRun(file: string, { receipt, file: receiptFile, kept }: RunResult): RunSummary {
  const { verdict, summary, scenario, standIns, run } = receipt;
  return {
    file,
    scenario: scenario.name,
    outcome: verdict,
    status: STATUS[verdict],
    summary,
    receipt: receiptFile,
    durationMs: run.durationMs,
    standIns,
    ...notRealIn(receipt),
    kept,
  };
}

export function summaryOfRefusal(file: string, error: unknown, skipUnavailable = false): RunSummary {
  const summary = messageOf(error);
  if (skipUnavailable && (error instanceof UnavailableError || error instanceof DownloadError))
    return { file, outcome: "skipped", summary };
  return { file, outcome: "refused", status: statusOfError(error), summary };
}

export function summaryText(run: RunSummary): string {
  const { file, outcome, summary, scenario = file, receipt, durationMs = 0, standIns = [], kept } = run;
  const lines = receipt
    ? [
        `${outcome}: ${scenario}, in ${seconds(durationMs)}`,
        `  ${summary}`,
        `  stand-ins: ${standIns.join(", ") || "none"}`,
        ...notRealLines(run).map((line) => `  ${line.join(": ")}`),
        `  receipt: ${receipt}`,
        ...keptLines(kept),
      ]
    : [`${outcome}: ${scenario}`, `  ${summary.split("\n")[0]}`];
  return printableLines(lines);
}

function keptLines(kept: RunResult["kept"]): string[] {
  if (!kept) return [];
  const commands = kept.map(
    ({ cluster, kubeconfig, context }) =>
      `    kubectl --kubeconfig ${shellWord(kubeconfig)} --context ${shellWord(context)} get namespaces  # ${cluster}`,
  );
  return ["  The fleet is kept; `fleetproof clean` removes it.", ...commands];
}

/** A scenario whose runs disagree is named, since that is what `--repeat` is for. */
export function totalsText(summaries: RunSummary[]): string {
  const tally = (runs: RunSummary[]): string[] =>
    [...groupBy(runs, ({ outcome }) => outcome)].map(([outcome, { length }]) => `${length} ${outcome}`);
  const flaky = [...groupBy(summaries, ({ file }) => file)].flatMap(([file, runs]) =>
    tally(runs).length > 1 ? [`flaky: ${file} (${tally(runs).join(", ")})`] : [],
  );
  return printableLines([...flaky, `${summaries.length} runs: ${tally(summaries).join(", ")}`]);
}
