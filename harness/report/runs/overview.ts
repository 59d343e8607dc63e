import { counted, listed } from "../../util/words.ts";
import type { Attempt } from "../attempt.ts";
import { withoutSeals } from "../record/values.ts";
import { type Table, tableOf } from "../tables.ts";
import { MARKS, moment, receiptOf, seconds, toneOf, verdictTextOf } from "../words.ts";
import { passRate, type Series, seriesOf, startOf } from "./series.ts";
import { type Trend, trendOf } from "./trend.ts";

/** Text that leads to a run's report. */
export type Link = { text: string; to: Attempt };
export type Cell = (string | Link)[];

export type LinkedTable = Omit<Table, "rows"> & { rows: Cell[][] };

/** The address of a run's report, if it has one. */
export type AddressOf = (attempt: Attempt) => string | undefined;

/** An index of runs, for any format to draw. */
export interface Overview {
  title: string;
  lead: string;
  /** What a reader must see first. Empty tables are left out. */
  tables: LinkedTable[];
  histories: { series: Series; table: LinkedTable }[];
  figures: Table;
}

const MAX_MARKS = 14;
/** Less than a night, and more than one night's jobs take. */
const STALE_MS = 18 * 3_600_000;

type Row = Series & { trend: Trend };

export function overviewOf(attempts: Attempt[]): Overview {
  const series = seriesOf(attempts);
  const rows = series.filter(({ isSabotaged }) => !isSabotaged).map((one): Row => ({ ...one, trend: trendOf(one) }));
  const having = (...kinds: Trend["kind"][]): Row[] => rows.filter(({ trend }) => kinds.includes(trend.kind));
  const [failing, unproven, mended] = [having("newly failing"), having("no longer proven"), having("newly mended")];
  const unsound = attempts.filter(({ standing }) => standing === "not sound");
  const newest = attempts.reduce((ms, one) => Math.max(ms, Date.parse(receiptOf(one)?.run.startedAt ?? "") || 0), 0);
  const passing = rows.filter(({ latest }) => toneOf(latest) === "pass").length;
  const news = [
    `${failing.length} newly failing`,
    ...(unproven.length > 0 ? [`${unproven.length} no longer proven`] : []),
    `${mended.length} newly mended`,
  ];
  return {
    title: counted(attempts.length, "fleetproof run"),
    lead:
      `The latest run passes in ${passing} of ${counted(rows.length, "scenario")}, counting each provider, version of Sveltos and size of fleet apart. ` +
      `Since the run before: ${news.join(", ")}.${unsound.length > 0 ? ` Not sound: ${counted(unsound.length, "receipt")}.` : ""}`,
    tables: [
      linked("Not sound", unsound, {
        Receipt: (one) => [{ text: one.file, to: one }],
        Problem: (one) => [summaryOf(one)],
      }),
      changes("Newly failing", failing),
      changes("No longer proven", unproven),
      changes("Newly mended", mended),
      linked("Latest verdicts", rows, {
        ...NAMES,
        "Last run": ({ latest }) => [moment(startOf(latest)) + staleness(latest, newest)],
        "Since the run before": ({ trend }) => [trend.kind],
        "History, oldest first": marks,
      }),
      {
        ...linked(
          "Sabotaged on purpose",
          series.filter(({ isSabotaged }) => isSabotaged),
          { ...NAMES, "History, oldest first": marks },
        ),
        note: "These runs are meant not to pass.",
      },
    ].filter(({ rows }) => rows.length > 0),
    histories: series.map((one) => ({ series: one, table: historyTable(one) })),
    figures: figuresTable(series),
  };
}

function linked<Item>(title: string, items: Item[], columns: Record<string, (item: Item) => Cell>): LinkedTable {
  const rows = items.map((item) => Object.values(columns).map((cellOf) => cellOf(item)));
  return { title, columns: Object.keys(columns), rows };
}

function verdictLink(attempt: Attempt): Link {
  return { text: `${MARKS[toneOf(attempt)]} ${verdictTextOf(attempt)}`, to: attempt };
}

const NAMES: Record<string, (series: Series) => Cell> = {
  Scenario: ({ scenario }) => [scenario],
  Latest: ({ latest }) => [verdictLink(latest)],
  "Ran on": ({ setting, latest }) => [receiptOf(latest)?.standIns.length ? `${setting}, with stand-ins` : setting],
};

function changes(title: string, rows: Row[]): LinkedTable {
  return linked<Row>(title, rows, {
    ...NAMES,
    Before: ({ trend: { before } }) => (before ? [verdictLink(before), moment(startOf(before))] : ["never decided"]),
    "What differs": ({ trend }) => [trend.detail],
  });
}

function marks({ attempts }: Series): Cell {
  const shown = attempts.slice(-MAX_MARKS).map((one) => ({ text: MARKS[toneOf(one)], to: one }));
  return attempts.length > MAX_MARKS ? ["…", ...shown] : shown;
}

/** A job that died wrote no receipt, and so leaves an earlier night's verdict as the latest. */
function staleness(attempt: Attempt, newest: number): string {
  const ms = newest - Date.parse(startOf(attempt) ?? "");
  return ms > STALE_MS ? ` (${counted(Math.round(ms / 86_400_000), "day")} behind)` : "";
}

function summaryOf(attempt: Attempt): string {
  return attempt.standing === "not sound" ? (attempt.problems[0] ?? "") : withoutSeals(attempt.receipt.summary);
}

function historyTable({ scenario, setting, attempts }: Series): LinkedTable {
  return linked(`${scenario}: ${setting}`, attempts.toReversed(), {
    Verdict: (one) => [verdictLink(one)],
    Started: (one) => [moment(startOf(one))],
    Took: (one) => [seconds(receiptOf(one)?.run.durationMs)],
    Commit: (one) => [receiptOf(one)?.run.commit?.slice(0, 8) ?? ""],
    Summary: (one) => [summaryOf(one)],
    Receipt: ({ file }) => [file],
  });
}

function figuresTable(series: Series[]): Table {
  const table = tableOf("Pass rates and times", series, {
    Scenario: ({ scenario }) => scenario,
    "Ran on": ({ setting }) => setting,
    Passed: ({ passed, attempts, unverified }) =>
      `${passed} of ${attempts.length}${unverified > 0 ? `; ${unverified} not verified` : ""}`,
    "Pass rate": passRate,
    Fastest: ({ timesMs }) => seconds(timesMs[0]),
    Median: ({ timesMs }) => seconds(timesMs[1]),
    Slowest: ({ timesMs }) => seconds(timesMs[2]),
    "Flaky claims": ({ flaky }) => listed(flaky, ", ", 3),
  });
  return { ...table, note: "Only a verified pass counts as one. Times are of the runs that passed." };
}
