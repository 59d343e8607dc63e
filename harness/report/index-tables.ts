import type { Receipt } from "../receipt/schema.ts";
import { groupBy } from "../util/group-by.ts";
import { listed } from "../util/words.ts";
import type { Attempt } from "./attempt.ts";
import { type Table, tableOf } from "./tables.ts";
import { receiptOf, scenarioOf, seconds, toneOf, verdictTextOf } from "./words.ts";

/** Attempts whose rates and times can be compared: one scenario, provider and fleet size. */
export interface Series {
  scenario: string;
  setting: string;
  attempts: Attempt[];
  /** Only verified passes count. */
  passed: number;
  unverified: number;
  /** Of the runs that passed, verified or not: least, median, most. */
  timesMs: number[];
  /** Claims that passed in one run of a plan and failed or stayed open in another. */
  flaky: string[];
}

const INDEX_NOTE =
  "Only a verified pass counts as one. Times are of the runs that passed. Sabotaged runs are counted apart.";

export function seriesOf(attempts: Attempt[]): Series[] {
  const inOrder = attempts.toSorted(
    (a, b) => scenarioOf(a).localeCompare(scenarioOf(b), "en") || startOf(a).localeCompare(startOf(b), "en"),
  );
  // An unsound receipt cannot say where it ran. It counts against the scenario's first series.
  const settingFor = (attempt: Attempt): string =>
    settingOf(attempt) ??
    inOrder
      .filter((other) => scenarioOf(other) === scenarioOf(attempt))
      .map(settingOf)
      .find(Boolean) ??
    "unknown";
  const groups = groupBy(inOrder, (attempt) => JSON.stringify([scenarioOf(attempt), settingFor(attempt)]));
  return [...groups].map(([key, group]) => {
    const [scenario, setting] = JSON.parse(key) as [string, string];
    const receipts = group.flatMap((attempt) => receiptOf(attempt) ?? []);
    return {
      scenario,
      setting,
      attempts: group,
      passed: group.filter((attempt) => toneOf(attempt) === "pass").length,
      unverified: group.filter(({ standing }) => standing === "not verified").length,
      timesMs: spread(receipts.filter(({ verdict }) => verdict === "pass").map(({ run }) => run.durationMs)),
      flaky: flakyClaims(receipts.filter(({ sabotage }) => !sabotage)),
    };
  });
}

export function passRate({ passed, attempts }: Series): string {
  return `${Math.floor((100 * passed) / attempts.length)}%`;
}

export function scenariosTable(series: Series[]): Table {
  const table = tableOf("Scenarios", series, {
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
  return { ...table, note: INDEX_NOTE };
}

export function attemptsTable({ scenario, setting, attempts }: Series): Table {
  return tableOf(`${scenario}: ${setting}`, attempts, {
    Verdict: verdictTextOf,
    Started: startOf,
    Took: (attempt) => seconds(receiptOf(attempt)?.run.durationMs),
    Commit: (attempt) => receiptOf(attempt)?.run.commit?.slice(0, 8),
    Summary: (attempt) => {
      if (attempt.standing === "not sound") return attempt.problems[0];
      const { summary, sabotage } = attempt.receipt;
      return sabotage ? `Sabotage: ${sabotage.name}. ${summary}` : summary;
    },
    Receipt: ({ file }) => file,
  });
}

function settingOf(attempt: Attempt): string | undefined {
  if (attempt.standing === "not sound") return undefined;
  const { run, fleet, sabotage, standIns } = attempt.receipt;
  const real = standIns.length > 0 ? " with stand-ins" : "";
  return `${run.provider}${real}, fleet of ${fleet.size}${sabotage ? ", sabotaged" : ""}`;
}

function startOf(attempt: Attempt): string {
  return receiptOf(attempt)?.run.startedAt ?? "";
}

function spread(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0
    ? []
    : [at(0), (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, at(sorted.length - 1)];
}

function flakyClaims(receipts: Receipt[]): string[] {
  const flaky = [...groupBy(receipts, ({ scenario }) => scenario.digest).values()].flatMap((runs) => {
    // A claim of a step that never ended was not put to the test.
    const tested = runs.flatMap(({ claims, phases }) => {
      const ended = new Set(phases.flatMap(({ name, outcome }) => (outcome ? [name] : [])));
      return claims.filter(({ step }) => ended.has(`step:${step}`));
    });
    const passed = new Set(tested.filter(({ verdict }) => verdict === "pass").map(({ id }) => id));
    return tested.filter(({ id, verdict }) => verdict !== "pass" && passed.has(id)).map(({ id }) => id);
  });
  return [...new Set(flaky)];
}
