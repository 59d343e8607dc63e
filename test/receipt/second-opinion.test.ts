import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { broken, pending, satisfied } from "../../harness/claims/claim.ts";
import { diffCommand } from "../../harness/cli/diff.ts";
import * as progress from "../../harness/cli/progress.ts";
import { reportCommand } from "../../harness/cli/report.ts";
import { reproduceCommand } from "../../harness/cli/reproduce.ts";
import { signCommand } from "../../harness/cli/sign.ts";
import { verifyCommand } from "../../harness/cli/verify.ts";
import * as today from "../../harness/steps/model/claims-of.ts";
import {
  alteredRun,
  captured,
  copyOfRun,
  editReceipt,
  forgedRun,
  JUDGE_1_RUN,
  keyPair,
  leak,
} from "../support/receipts.ts";

const { claimsOf } = today;
const verify = (directory = JUDGE_1_RUN) => captured(() => verifyCommand([directory], {}));

/** Has today's judge make other claims of the first step than judge 1 did. */
function correct(change): void {
  vi.spyOn(today, "claimsOf").mockImplementation((plan, step) =>
    step === plan.steps[0] ? change(claimsOf(plan, step)) : claimsOf(plan, step),
  );
}
const rewritten =
  (finding) =>
  ([first, ...rest]) => [{ ...first, says: "Other words.", check: () => finding("seen") }, ...rest];
const added = (finding) => (claims) => [...claims, { ...claims[0], name: "new", check: () => finding("seen") }];

afterEach(() => vi.restoreAllMocks());

test.each([
  ["new wording", rewritten(satisfied)],
  ["a claim that old evidence no longer answers", rewritten(pending)],
  ["a new claim that old evidence cannot answer", added(pending)],
  ["a claim that is no longer made", (claims) => claims.slice(1)],
])("%s is no disagreement", async (_, change) => {
  correct(change);
  expect(await verify()).toMatchObject({ status: 0, stdout: expect.not.stringContaining("NOTE") });
});

test("a new claim that old evidence contradicts is a note, in verify and in a report", async () => {
  correct(added(broken));
  const noted = { status: 0, stdout: expect.stringContaining("pilot/new was not claimed, and is now fail") };
  expect(await verify()).toMatchObject(noted);
  expect(await captured(() => reportCommand([JUDGE_1_RUN], {}))).toMatchObject(noted);
});

test("so is a passed claim that is now only pending at a timeout", async () => {
  const run = alteredRun(
    ({ records }) =>
      Object.assign(
        records.find(({ type }) => type === "step-end"),
        { outcome: "timeout" },
      ),
    1,
  );
  correct(rewritten(pending));
  expect(await verify(run.folder)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/NOTE .*pilot.checks was pass/),
  });
});

test("a claim that both judges fail exits as the run did", async () => {
  expect(await verify(alteredRun(leak, 1).folder)).toMatchObject({
    status: 1,
    stdout: expect.not.stringContaining("NOTE"),
  });
});

describe("a passed claim that is now contradicted", () => {
  const cause = expect.stringContaining("pilot/checks was pass, and is now fail");

  test("exits 4, is not signed, and excuses no edit", async () => {
    const run = copyOfRun(JUDGE_1_RUN);
    correct(rewritten(broken));
    const result = await verify(run.folder);
    expect(result).toMatchObject({ status: 4, stdout: cause });
    expect(result.stdout).toContain("A CORRECTED JUDGE DISAGREES");
    expect(await captured(() => signCommand(run.folder, { key: keyPair().key }))).toMatchObject({
      status: 4,
      stderr: cause,
    });
    expect(existsSync(join(run.folder, "receipt.dsse.json"))).toBe(false);
    editReceipt(run.receipt, (receipt) => Object.assign(receipt.claims[0], { verdict: "fail" }));
    expect(await verify(run.folder)).toMatchObject({ status: 4, stdout: expect.stringContaining("NOT SOUND") });
  });

  test("is reported as today's judge sees it, and can still be compared and reproduced", async () => {
    correct(rewritten(broken));
    const report = await captured(() => reportCommand([JUDGE_1_RUN], { format: "junit" }));
    expect(report).toMatchObject({ status: 4, stderr: cause, stdout: expect.stringContaining("<failure") });
    const diff = await captured(() => diffCommand(JUDGE_1_RUN, JUDGE_1_RUN, {}));
    expect(diff).toMatchObject({ status: 4, stderr: cause, stdout: expect.stringContaining("The runs match") });
    const run = vi.spyOn(progress, "runShowingProgress").mockResolvedValue([]);
    expect(await captured(() => reproduceCommand(JUDGE_1_RUN, {}, new AbortController().signal))).toMatchObject({
      stderr: cause,
    });
    expect(run).toHaveBeenCalledOnce();
  });
});

test.each([0, -1])("a run cannot be relabelled as judge 1's to lose the conditions of step %i", async (index) => {
  const condition = {
    id: "x",
    tense: "never",
    cluster: "pilot",
    about: "objects",
    apiVersion: "apps/v1",
    kind: "Deployment",
    labels: {},
    fields: {},
  };
  const run = forgedRun(({ plan }) => Object.assign(plan.steps.at(index), { conditions: [condition] }), JUDGE_1_RUN);
  expect(await verify(run.folder)).toMatchObject({ status: 4, stdout: expect.stringContaining("need a later judge") });
});
