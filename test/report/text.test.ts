import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { reportCommand } from "../../harness/cli/report.ts";
import { readAttempt } from "../../harness/report/attempt.ts";
import { FORMATS, renderReport } from "../../harness/report/render.ts";
import { seriesOf } from "../../harness/report/runs/series.ts";
import { appendStepSummary } from "../../harness/report/step-summary.ts";
import { alteredRun, captured, committedRun, editReceipt, forgedRun, leak } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";
import { hostileAttempt, runWithoutEvidence } from "./attempts.ts";

const report = (paths, format) => captured(() => reportCommand(paths, { format }));
const { receipt } = readAttempt(committedRun());

beforeEach(() => vi.stubEnv("GITHUB_STEP_SUMMARY", ""));
afterEach(() => vi.unstubAllEnvs());

describe.each(FORMATS)("as %s", (format) => {
  test("a report has every claim, and the stand-ins", async () => {
    const { status, stdout } = await report([committedRun()], format);
    expect(status).toBe(0);
    for (const text of [...receipt.claims.map(({ id }) => id), ...receipt.standIns]) expect(stdout).toContain(text);
    expect(stdout).not.toMatch(/not verified|undefined|NaN|\[object/i);
  });

  test("a receipt with no evidence beside it is said to be not verified", async () => {
    expect(await report([runWithoutEvidence().folder], format)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("pass (not verified)"),
    });
  });

  test("an unsound receipt exits 4, and none of its passes is shown", async () => {
    const { status, stdout } = await report([forgedRun(leak).folder], format);
    expect(status).toBe(4);
    expect(stdout).toContain("not sound");
    expect(stdout).not.toMatch(/✓|,pass,|<testcase[^>]*\/>/);
  });
});

test("a receipt alone that contradicts itself, or its schema, is not sound", () => {
  for (const change of [
    ({ claims }) => Object.assign(claims[0], { verdict: "fail" }),
    (value) => Object.assign(value, { summary: { source: "<b>" } }),
  ]) {
    const run = runWithoutEvidence();
    editReceipt(run.receipt, change);
    expect(readAttempt(run.folder).standing).toBe("not sound");
  }
});

test("an unknown format or a missing receipt is bad input", async () => {
  expect(await report([committedRun()], "pdf")).toMatchObject({ status: 2, stdout: "" });
  expect(await report([committedRun(), "no such folder"], "md")).toMatchObject({ status: 2, stdout: "" });
});

describe("markup and formulas stay text", () => {
  test.each([1, 2])("in Markdown of %i receipts", (count) => {
    const markdown = renderReport(Array(count).fill(hostileAttempt()), "md");
    const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
    const tags = new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag));
    expect(
      [...tags].filter(
        (tag) => !/^(h1|h2|h3|p|ul|li|strong|code|a|details|summary|table|thead|tbody|tr|th|td)$/.test(tag),
      ),
    ).toEqual([]);
    expect(html.match(/<a (?!id="run-[\w-]+">|href="#run-[\w-]+">)/g)).toBeNull();
    expect(html.match(/<h1>/g)).toHaveLength(1);
    expect(html).toContain("&amp;amp; | [a](https://example.invalid) `*b*` $x$");
  });

  test.each([1, 2])("in CSV of %i receipts", (count) => {
    const cells = parseCsv(renderReport(Array(count).fill(hostileAttempt()), "csv")).flat();
    expect(cells.filter((cell) => cell.startsWith("'=1+1"))).not.toEqual([]);
    expect(cells.filter((cell) => /(^|;)\s*[=+@-]/.test(cell))).toEqual([]);
  });
});

test("CSV has a row for the run, each cell of the matrix and each claim", async () => {
  const rows = parseCsv((await report([committedRun()], "csv")).stdout, { columns: true });
  expect(rows).toHaveLength(1 + receipt.matrix.length + receipt.claims.length);
  expect(rows[0]).toMatchObject({ row: "run", verdict: "pass", evidence: "verified" });
  expect(rows.filter(({ row }) => row === "matrix").map((row) => row.expected_revision)).toEqual(
    receipt.matrix.map((row) => row.expectedRevision),
  );
});

test("Markdown is added to GITHUB_STEP_SUMMARY, within GitHub's limit", async () => {
  const file = join(tempFolder(), "summary.md");
  vi.stubEnv("GITHUB_STEP_SUMMARY", file);
  const { stdout } = await report([committedRun()], "md");
  await report([committedRun()], "csv");
  expect(readFileSync(file, "utf8")).toBe(`${stdout}\n`);
  appendStepSummary("a line ✓\n".repeat(200_000));
  expect(statSync(file).size).toBeLessThanOrEqual(1024 * 1024);
  expect(readFileSync(file, "utf8")).toMatch(/✓\n\nThe rest is cut/);
});

test("an index has every attempt, counts only verified passes, and shows flakes and slow runs", async () => {
  const slow = alteredRun(({ records }) => Object.assign(records.at(-1), { t: 900_000 }));
  const sabotaged = alteredRun(({ records }) => Object.assign(records[0], { sabotage: { name: "x", does: "y" } }));
  const others = [slow, alteredRun(leak), forgedRun(leak), runWithoutEvidence(), sabotaged];
  const paths = [committedRun(), ...others.map(({ folder }) => folder)];
  const [plain, apart] = seriesOf(paths.map(readAttempt));
  const usual = receipt.run.durationMs;
  expect(plain).toMatchObject({ passed: 2, unverified: 1, timesMs: [usual, usual, 900_000] });
  expect(plain.flaky).not.toEqual([]);
  expect(apart).toMatchObject({ passed: 0, setting: expect.stringContaining("sabotaged") });

  const { status, stdout } = await report([...paths, join(committedRun(), "receipt.yaml")], "csv");
  expect(status).toBe(4);
  expect(parseCsv(stdout, { columns: true }).map((row) => row.scenario_pass_rate)).toEqual([
    // The receipt without evidence is a copy of the first.
    ...Array(4).fill("50%"),
    "0%",
  ]);
});
