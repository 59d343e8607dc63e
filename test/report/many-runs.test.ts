import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { reportCommand } from "../../harness/cli/report.ts";
import { readAttempt } from "../../harness/report/attempt.ts";
import { overviewOf } from "../../harness/report/runs/overview.ts";
import { pageNames } from "../../harness/report/runs/page-names.ts";
import { seriesOf } from "../../harness/report/runs/series.ts";
import { trendOf } from "../../harness/report/runs/trend.ts";
import { alteredRun, captured, committedRun, committedRuns, forgedRun, leak } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";
import { hostileAttempt, runWithoutEvidence } from "./attempts.ts";

const report = (paths, options = {}) => captured(() => reportCommand(paths, options));
beforeEach(() => vi.stubEnv("GITHUB_STEP_SUMMARY", ""));
afterEach(() => vi.unstubAllEnvs());

const RUNS = {
  pass: committedRun(),
  fail: alteredRun(leak).folder,
  open: alteredRun(({ records }) => Object.assign(records.at(-1), { outcome: "interrupted" })).folder,
  forged: forgedRun(leak).folder,
  bare: runWithoutEvidence().folder,
};
const ATTEMPTS = Object.fromEntries(Object.entries(RUNS).map(([name, run]) => [name, readAttempt(run)]));

/** One a night, given newest first, since the order must come from their times. */
function nights(names: string) {
  return names
    .split(" ")
    .map((name, index) => {
      const attempt = structuredClone(ATTEMPTS[name]);
      (attempt.claimed ?? attempt.receipt.run).startedAt = `2027-01-0${index + 1}T02:00:00Z`;
      return attempt;
    })
    .reverse();
}

function folderOf(runs: Record<string, string>): string {
  const root = tempFolder();
  for (const [path, run] of Object.entries(runs)) cpSync(run, join(root, path), { recursive: true });
  return root;
}

test.each([
  ["pass", "first run"],
  ["pass pass", "no change"],
  ["pass fail", "newly failing"],
  ["fail pass", "newly mended"],
  ["fail pass pass", "no change"],
  ["pass fail fail", "still failing"],
  ["fail open fail", "still failing"],
  ["pass open fail", "newly failing"],
  ["fail open pass", "newly mended"],
  ["open pass", "no change"],
  ["pass open", "no longer proven"],
  ["pass forged", "no longer proven"],
  ["fail forged", "no change"],
  ["fail bare", "no change"],
])("after the nights %s, a scenario is: %s", (names, kind) => {
  expect(seriesOf(nights(names)).map((series) => trendOf(series).kind)).toEqual([kind]);
});

test("another claim that fails is news, and so is a failure that is merely no longer claimed", () => {
  const [now, before] = nights("fail fail");
  const failed = before.receipt.claims.find(({ verdict }) => verdict === "fail");
  Object.assign(failed, { id: "pilot/gone" });
  now.receipt.scenario.digest = "other";
  expect(trendOf(seriesOf([now, before])[0])).toMatchObject({
    kind: "newly failing",
    detail: "Now failing: pilot/untouched/second. No longer claimed: pilot/gone. The scenario was changed in between.",
  });
});

test("a pass on another provider, or another version of Sveltos, mends nothing", () => {
  const real = ["pilot-then-widen", "endless-upgrades"].flatMap(committedRuns).map(readAttempt);
  const latest = seriesOf(real).map(
    ({ scenario, setting, latest }) => `${scenario} ${setting}: ${latest.receipt.verdict}`,
  );
  expect(latest).toEqual([
    "endless-upgrades embedded, Sveltos v1.12.0, fleet of 1: fail",
    "endless-upgrades embedded, Sveltos v1.14.0, fleet of 1: pass",
    "pilot-then-widen embedded, Sveltos v1.12.0, fleet of 2: pass",
    "pilot-then-widen kind, Sveltos v1.12.0, fleet of 2: pass",
  ]);
  expect(overviewOf(real).lead).toContain("0 newly failing, 0 newly mended");
});

test("a run that broke off before Sveltos started is its scenario's latest", () => {
  const early = alteredRun(({ records }) => {
    records[0].startedAt = "2030-01-01T00:00:00Z";
    records.splice(1, records.length, { t: records[0].t, type: "end", outcome: "error", reason: "no etcd" });
  });
  expect(seriesOf([ATTEMPTS.pass, readAttempt(early.folder)]).map((one) => trendOf(one).kind)).toEqual([
    "no longer proven",
  ]);
});

test("a sabotaged run is no new failure, and a verdict that is nights old says so", () => {
  const [sabotaged, plain] = nights("pass fail");
  sabotaged.receipt.sabotage = { name: "leak", does: "" };
  const { tables } = overviewOf([sabotaged, plain]);
  expect(tables.map(({ title }) => title)).toEqual(["Latest verdicts", "Sabotaged on purpose"]);
  expect(tables[0].rows[0].flat()).toContain("2027-01-01 02:00 UTC (1 day behind)");
});

test("removing a failed run's receipt does not turn its scenario green", async () => {
  const lost = "pilot-then-widen/20300101-020000-abcdef";
  const root = folderOf({ "pilot-then-widen/1": RUNS.pass, [lost]: RUNS.fail });
  rmSync(join(root, lost, "receipt.yaml"));
  const { status, stdout } = await report([root]);
  expect(status).toBe(4);
  expect(stdout).toContain("The latest run passes in 0 of 1 scenario");
  expect(stdout).toMatch(/## Not sound\n[\s\S]*receipt.yaml: is missing/);
});

describe.each([
  ["md", /\]\(([^)]+)\)/g],
  ["html", /href="([^"]+)"/g],
])("as %s", (format, link) => {
  const root = folderOf({ "a/deep/1": RUNS.pass, "a/2": RUNS.fail, b: RUNS.forged });
  const linksIn = (text: string) => new Set([...text.matchAll(link)].map(([, address]) => address));

  test("--out writes a report for each run, and an index that links to each", async () => {
    const out = join(tempFolder(), "new/site");
    const summary = join(tempFolder(), "summary");
    vi.stubEnv("GITHUB_STEP_SUMMARY", summary);
    const index = `index.${format}`;
    expect(await report([root], { format, out })).toMatchObject({ status: 4, stdout: `${join(out, index)}\n` });
    const reports = readdirSync(out).filter((file) => file !== index);
    expect(reports).toHaveLength(3);
    expect(linksIn(readFileSync(join(out, index), "utf8"))).toEqual(new Set(reports));
    for (const file of reports) expect(linksIn(readFileSync(join(out, file), "utf8"))).toContain(index);
    expect(readFileSync(summary, "utf8")).toContain("## Latest verdicts");
    expect(readFileSync(summary, "utf8")).not.toContain("](");
  });

  test("a printed index holds page one of each run, and links to those", async () => {
    const { stdout } = await report([root], { format });
    const anchors = [...stdout.matchAll(/ id="(run-[^"]+)"/g)].map(([, id]) => `#${id}`);
    expect(anchors).toHaveLength(3);
    expect(linksIn(stdout)).toEqual(new Set(anchors));
    expect(stdout.match(/This was a rehearsal/g)).toHaveLength(2);
  });
});

test("a folder gives an index even of one run, and a run's directory its report", async () => {
  const root = folderOf({ one: RUNS.pass });
  expect((await report([root])).stdout).toMatch(/^# 1 fleetproof run\n/);
  expect((await report([join(root, "one")])).stdout).toMatch(/^# ✓ pilot-then-widen: pass\n/);
});

test("a receipt cannot choose where its page is written", () => {
  const names = [...pageNames([hostileAttempt(), hostileAttempt()]).values()];
  expect(new Set(names).size).toBe(2);
  for (const name of names) expect(name).toMatch(/^run-[a-z0-9-]{1,200}$/);
});

test("an empty folder, a format with no links, and an --out that cannot be written are bad input", async () => {
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  for (const [path, options, message] of [
    [tempFolder(), {}, "holds no receipt"],
    [RUNS.pass, { out: tempFolder(), format: "csv" }, "must be one of html, md"],
    [RUNS.pass, { out: "" }, "--out is empty"],
    [RUNS.pass, { out: file }, "cannot be written"],
  ])
    expect(await report([path], options)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a copy of a run counts once, with or without its evidence", async () => {
  const runs = { "a/1": RUNS.pass, "a/2": RUNS.fail };
  const root = folderOf({ ...runs, "a/0": RUNS.fail, "a/copy": RUNS.fail });
  rmSync(join(root, "a/0/evidence"), { recursive: true });
  const { stdout } = await report([root]);
  expect(stdout).toMatch(/newly failing/i);
  expect(stdout).not.toMatch(/still failing|not verified/i);
  expect((await report([root], { format: "csv" })).stdout.trim().split("\n")).toHaveLength(3);
});
