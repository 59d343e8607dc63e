import type { Verdict } from "../claims/claim.ts";
import { notRealIn, notRealLines } from "../receipt/not-real-text.ts";
import type { NotReal } from "../receipt/schema.ts";
import type { RunResult } from "../runner/types.ts";
import { messageOf, UnavailableError } from "../util/errors.ts";
import { printable } from "../util/words.ts";
import { shellWord } from "./shell-word.ts";
import { statusOfError, statusOfVerdict } from "./status.ts";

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
    status: statusOfVerdict(verdict),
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
  if (skipUnavailable && error instanceof UnavailableError) return { file, outcome: "skipped", summary };
  return { file, outcome: "refused", status: statusOfError(error), summary };
}

export function summaryText({
  file,
  outcome,
  summary,
  scenario = file,
  receipt,
  durationMs = 0,
  standIns = [],
  kept,
  ...notReal
}: RunSummary): string {
  const lines = receipt
    ? [
        `${outcome}: ${scenario}, in ${(durationMs / 1000).toFixed(1)} s`,
        `  ${summary}`,
        `  stand-ins: ${standIns.join(", ") || "none"}`,
        ...notRealLines(notReal).map((line) => `  ${line.join(": ")}`),
        `  receipt: ${receipt}`,
        ...keptLines(kept),
      ]
    : [`${outcome}: ${scenario}`, `  ${summary.split("\n")[0]}`];
  return `${lines.map(printable).join("\n")}\n`;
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
  const tally = (some: RunSummary[]): string =>
    [...new Set(some.map(({ outcome }) => outcome))]
      .map((kind) => `${some.filter(({ outcome }) => outcome === kind).length} ${kind}`)
      .join(", ");
  const flaky = [...new Set(summaries.map(({ file }) => file))].flatMap((file) => {
    const runs = summaries.filter((summary) => summary.file === file);
    return new Set(runs.map(({ outcome }) => outcome)).size > 1 ? [`flaky: ${printable(file)} (${tally(runs)})\n`] : [];
  });
  return `${flaky.join("")}${summaries.length} runs: ${tally(summaries)}\n`;
}
