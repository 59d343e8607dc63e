import type { Receipt } from "../../receipt/schema.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Attempt, Readable, Unsound } from "../attempt.ts";
import { receiptOf, scenarioOf, toneOf } from "../words.ts";

/** Attempts that can be compared: one scenario, provider, version of Sveltos and size of fleet. */
export interface Series {
  scenario: string;
  setting: string;
  isSabotaged: boolean;
  /** The oldest first. */
  attempts: Attempt[];
  latest: Attempt;
  /** Only verified passes count. */
  passed: number;
  unverified: number;
  /** Of the runs that passed, verified or not: least, median, most. */
  timesMs: number[];
  /** Claims that passed in one run of a plan and failed or stayed open in another. */
  flaky: string[];
}

export function seriesOf(attempts: Attempt[]): Series[] {
  const readable = attempts.filter((one) => one.standing !== "not sound");
  const keyOf = (attempt: Attempt): string =>
    JSON.stringify([
      scenarioOf(attempt),
      attempt.standing === "not sound" ? likelySetting(attempt, readable) : settingOf(attempt),
    ]);
  const all = [...groupBy(attempts.toSorted(oldestFirst), keyOf)].map(([key, group]): Series => {
    const [scenario, setting] = JSON.parse(key) as [string, string];
    const receipts = group.flatMap((attempt) => receiptOf(attempt) ?? []);
    return {
      scenario,
      setting,
      isSabotaged: receipts.some(({ sabotage }) => sabotage),
      attempts: group,
      latest: group.at(-1) as Attempt,
      passed: group.filter((attempt) => toneOf(attempt) === "pass").length,
      unverified: group.filter(({ standing }) => standing === "not verified").length,
      timesMs: spread(receipts.filter(({ verdict }) => verdict === "pass").map(({ run }) => run.durationMs)),
      flaky: flakyClaims(receipts.filter(({ sabotage }) => !sabotage)),
    };
  });
  return all.sort((a, b) => a.scenario.localeCompare(b.scenario, "en") || a.setting.localeCompare(b.setting, "en"));
}

export function passRate({ passed, attempts }: Series): string {
  return `${Math.floor((100 * passed) / attempts.length)}%`;
}

function settingOf(attempt: Readable): string {
  const { run, fleet, sabotage, standIns } = attempt.receipt;
  const engine = standIns.includes("container-engine") ? " with a stand-in engine" : "";
  const where = `${run.provider}${engine}, Sveltos ${sveltosOf(attempt)}, fleet of ${fleet.size}`;
  return sabotage ? `${where}, sabotaged: ${sabotage.name}` : where;
}

/** The one that it began with. A run that broke off before Sveltos started belongs with those that did not. */
function sveltosOf({ receipt, plannedSveltos }: Readable): string {
  return receipt.components.find(({ name }) => name === ADDON_CONTROLLER.name)?.version ?? plannedSveltos ?? "unknown";
}

/** An unsound receipt counts against the one series that fits what it claims. If several do, it stands alone. */
function likelySetting({ scenario, claimed }: Unsound, readable: Readable[]): string {
  const fitting = readable.filter((one) => {
    const { run, sabotage } = one.receipt;
    const [provider, sveltos] = [claimed.provider ?? run.provider, claimed.sveltos ?? sveltosOf(one)];
    return scenarioOf(one) === scenario && !sabotage && provider === run.provider && sveltos === sveltosOf(one);
  });
  const [only, ...others] = new Set(fitting.map(settingOf));
  return only && others.length === 0 ? only : "unknown";
}

export function startOf(attempt: Attempt): string | undefined {
  return attempt.standing === "not sound" ? attempt.claimed.startedAt : attempt.receipt.run.startedAt;
}

/** Where the order is in doubt, a pass is not taken for the latest word. */
function oldestFirst(a: Attempt, b: Attempt): number {
  const timeOf = (attempt: Attempt): number => Date.parse(startOf(attempt) ?? "") || Number.MAX_SAFE_INTEGER;
  const gravity = (attempt: Attempt): number => ["pass", "inconclusive", "fail"].indexOf(toneOf(attempt));
  return timeOf(a) - timeOf(b) || gravity(a) - gravity(b);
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
