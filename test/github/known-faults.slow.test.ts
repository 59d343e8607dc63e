import { basename } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scenarioFiles } from "../../harness/cli/inputs.ts";
import { STATUS } from "../../harness/cli/status.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { VERSION_NAMES } from "../../harness/sveltos/versions.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { departures, namedClaims } from "../../scripts/known-faults.ts";
import { committedRun, committedRuns } from "../support/receipts.ts";
import { variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/known-faults/removed-values.yaml";
const receiptOf = (file: string) => readRun(committedRun(basename(file, ".yaml"))).receipt;

test.each(VERSION_NAMES)("in each known fault's committed run on %s, exactly the named claims failed", (version) => {
  for (const file of scenarioFiles([packagePath("scenarios/known-faults")])) {
    const runs = committedRuns(basename(file, ".yaml")).map((one) => readRun(one).receipt);
    const receipt = runs.find(({ components }) => components[0].version === version);
    expect(departures(namedClaims(file, version), STATUS[receipt.verdict], receipt), file).toEqual([]);
  }
});

test("any other ending is not the known fault", () => {
  const [named, receipt] = [namedClaims(packagePath(SCENARIO)), receiptOf(SCENARIO)];
  const withClaims = (claims: object[]) => departures(named, 1, { ...receipt, claims });
  for (const [id, verdict, expected] of [
    ["install/available/staging", "fail", "pass"],
    ["install/available/staging", "inconclusive", "pass"],
    ["remove-values/release/staging", "inconclusive", "fail"],
    ["remove-values/release/staging", "pass", "fail"],
  ]) {
    const claims = receipt.claims.map((claim) => (claim.id === id ? { ...claim, verdict } : claim));
    expect(withClaims(claims)).toEqual([`${id}: ${verdict}, expected ${expected}`]);
  }
  expect(withClaims([])).toEqual(named.map((id) => `${id}: no such claim, expected fail`));
  expect(departures(named, 3, receipt)).toEqual(["exit status: 3, expected 1"]);
  expect(departures(named, 1, { ...receipt, run: { outcome: "error" } })).toEqual([
    "outcome: error, expected finished or halted",
  ]);
});

test("a claim that was still to be met when the failure halted its step is no departure", () => {
  const file = packagePath("scenarios/known-faults/wiped-release.yaml");
  const { claims, phases, ...rest } = receiptOf(file);
  const slow = (end: object) =>
    departures(namedClaims(file), 1, {
      ...rest,
      claims: claims.map((it) => (it.id === "upgrade/provisioned/staging" ? { ...it, verdict: "inconclusive" } : it)),
      phases: phases.map((it) => (it.name === "step:upgrade" ? { ...it, ...end } : it)),
    });
  expect(slow({ outcome: "halted" })).toEqual([]);
  expect(slow({ outcome: "settled" })).toHaveLength(1);
  expect(slow({ outcome: "halted", faults: ["etcd is not healthy"] })).toHaveLength(1);
});

test("a fault must name a claim", () => {
  const file = variantOf(SCENARIO, { "scenarios/known-faults/removed-values.fails": "versions: [v1.12.0]\nfails: []" });
  expect(() => namedClaims(file)).toThrow("removed-values.fails:2");
});

test.concurrent.each([
  ["its own receipt", () => committedRun("removed-values"), 0, "Exactly the named claims failed"],
  ["another failure", () => committedRun("wiped-release"), 1, "upgrade/nothing-destroyed/staging: fail, expected pass"],
  ["no receipt", () => "receipts/*/*/receipt.yaml", 1, "receipts/*/*/receipt.yaml"],
])("the workflow's check, given %s", async (_, receipt, exitCode, says) => {
  const args = ["--import", "tsx", "scripts/check-known-fault.ts", SCENARIO, "1", receipt()];
  const result = await execa(process.execPath, args, { cwd: packagePath(""), reject: false, all: true });
  expect(result).toMatchObject({ exitCode, all: expect.stringContaining(says) });
});
