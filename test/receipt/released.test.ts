import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { JUDGE_VERSION } from "../../harness/evidence/entries.ts";
import { releasedJudgeFile } from "../../harness/receipt/judges.ts";
import { evidenceDigest } from "../../harness/receipt/layout.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { receiptText } from "../../harness/receipt/receipt-text.ts";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import frozenCanonicalize from "../../scripts/canonicalize.ts";
import { captured, copyOfRun, JUDGE_1_RUN, RELEASED_RUNS } from "../support/receipts.ts";

const RELEASED = packagePath("test/fixtures/released");

test("the receipts of every released format keep verifying", () => {
  expect(RELEASED_RUNS).not.toEqual([]);
  for (const run of RELEASED_RUNS) expect(verifyReceipt(run).problems, run).toBeUndefined();
});

test("they have each kind of step that judge 1 knew", () => {
  const kinds = RELEASED_RUNS.flatMap((run) => readRun(run).plan.steps.map(({ kind }) => kind));
  expect([...new Set(kinds)].sort().join(" ")).toBe(
    "add-cluster apply checkpoint delete drift expect hold label lift-hold make-authority partial-rollout patch " +
      "remove-cluster resume rollout wave",
  );
});

test("every earlier judge is frozen, and none was edited", () => {
  const versions = Array.from({ length: JUDGE_VERSION - 1 }, (_, index) => index + 1);
  // This digest leaves out what a Windows checkout changes.
  expect(versions.map((version) => evidenceDigest(readFileSync(releasedJudgeFile(version), "utf8")))).toEqual([
    "sha256:b8f0a3d6bff4e99bb6ae463822bc6343834f4f375d3da5336ccc36712e5b4718",
  ]);
});

test("a frozen judge's canonical JSON is the package's", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => frozenCanonicalize(value) === canonicalize(value)),
    { seed: 6, numRuns: 1000 },
  );
  const absent = { a: undefined, b: [undefined] };
  expect(frozenCanonicalize(absent)).toBe(canonicalize(absent));
  for (const value of [Infinity, { "\ud800": 1 }]) expect(() => frozenCanonicalize(value)).toThrow("is not allowed");
});

test("a signature that 0.1.0 made still verifies, and verify names the judge", async () => {
  const run = copyOfRun(JUDGE_1_RUN);
  copyFileSync(join(RELEASED, "0.1.0.dsse.json"), join(run.folder, "receipt.dsse.json"));
  const { status, stdout } = await captured(() => verifyCommand([run.folder], { key: join(RELEASED, "0.1.0.pub") }));
  expect(stdout).toMatch(/judge +1, as released.*\n.*\n +signed by +key sha256:/);
  expect(status).toBe(0);
});

test("a released receipt has the text that would be written today, so verify need not parse it", () => {
  const { receipt, bytes } = readRun(JUDGE_1_RUN);
  expect(receiptText(receipt)).toBe(bytes.toString());
});
