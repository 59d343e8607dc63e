import { stringify } from "csv-stringify/sync";
import { notRealLines } from "../receipt/not-real-text.ts";
import { printable } from "../util/words.ts";
import type { Attempt } from "./attempt.ts";
import { passRate, seriesOf } from "./runs/series.ts";
import { receiptOf, scenarioOf, verdictTextOf } from "./words.ts";

type Row = Record<string, string | undefined>;

const REPORT_COLUMNS = [
  ...["row", "scenario", "checkpoint", "cluster", "environment", "wave"],
  ...["expected_revision", "expected_value", "observed", "verdict", "claim", "stand_ins", "evidence", "not_real"],
];

/** One table. `row` tells the run's own row from those of the matrix and of the claims. */
export function csvReport(attempt: Attempt): string {
  const common = { scenario: scenarioOf(attempt), evidence: attempt.standing };
  const run = { ...common, row: "run", verdict: verdictTextOf(attempt) };
  if (attempt.standing === "not sound") return csv(REPORT_COLUMNS, [{ ...run, observed: attempt.problems.join("; ") }]);
  const { summary, standIns, matrix, claims } = attempt.receipt;
  const notReal = notRealLines(attempt.receipt).map((line) => line.join(": "));
  return csv(REPORT_COLUMNS, [
    { ...run, observed: summary, stand_ins: standIns.join(" "), not_real: notReal.join(". ") },
    ...matrix.map(({ expectedRevision, expectedValue, ...row }) => ({
      ...common,
      ...row,
      row: "matrix",
      expected_revision: expectedRevision,
      expected_value: expectedValue,
    })),
    ...claims.map(({ id, step, cluster, expected, observed, verdict, standIns }) => ({
      ...common,
      row: "claim",
      checkpoint: step,
      cluster,
      expected_value: expected,
      observed,
      verdict,
      claim: id,
      stand_ins: standIns.join(" "),
    })),
  ]);
}

/** A row for each attempt, with its scenario's figures beside it. */
export function csvIndex(attempts: Attempt[]): string {
  const inSeconds = (ms: number | undefined): string | undefined => (ms === undefined ? ms : (ms / 1000).toFixed(1));
  const rows = seriesOf(attempts).flatMap((series) =>
    series.attempts.map((attempt): Row => {
      const run = receiptOf(attempt)?.run;
      return {
        scenario: series.scenario,
        ran_on: series.setting,
        run: run?.id,
        started_at: run?.startedAt,
        verdict: verdictTextOf(attempt),
        evidence: attempt.standing,
        seconds: inSeconds(run?.durationMs),
        commit: run?.commit,
        summary: attempt.standing === "not sound" ? attempt.problems[0] : attempt.receipt.summary,
        receipt: attempt.file,
        scenario_attempts: `${series.attempts.length}`,
        scenario_passes: `${series.passed}`,
        scenario_pass_rate: passRate(series),
        scenario_median_seconds: inSeconds(series.timesMs[1]),
      };
    }),
  );
  return csv(Object.keys(rows[0] ?? {}), rows);
}

function csv(columns: string[], rows: Row[]): string {
  return stringify([columns, ...rows.map((row) => columns.map((column) => inert(row[column] ?? "")))], {
    escape_formulas: true,
    quoted_match: /;/,
  });
}

/** Some spreadsheets split cells at semicolons and skip leading spaces, so a formula could start there too. */
function inert(cell: string): string {
  return printable(cell).replace(/(^ +|;[ "]*)(?=[=+@-])/g, "$1'");
}
