import { expect, test } from "vitest";
import { readRun } from "../../harness/receipt/read-run.ts";
import { fleetproof } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

// The nightly workflow runs every sabotage. These three each end in the right state, so only the history shows them.
const SABOTAGES = ["applied-early@pilot", "write-undone@pilot", "repaired-by-hand@drift"];

test("three sabotages of real runs are each caught by the claims that they named", async () => {
  const { exitCode, stdout, stderr } = await fleetproof([
    "falsify",
    "scenarios/pilot-then-widen.yaml",
    ...["--only", SABOTAGES.join(), "--jobs", "2", "--out", tempFolder(), "--json"],
  ]);
  expect(exitCode, stdout + stderr).toBe(0);
  const { control, sabotages, claims, notFalsified } = JSON.parse(stdout);
  expect(readRun(control.receipt).receipt).toMatchObject({ verdict: "pass" });

  const failures = {};
  for (const { sabotage, receipt: file } of sabotages) {
    const { receipt } = readRun(file);
    expect(receipt).toMatchObject({ verdict: "fail", sabotage: { name: sabotage } });
    expect(receipt.timeline.filter(({ kind }) => kind === "sabotage")).toHaveLength(1);
    for (const { id, verdict, observed } of receipt.claims) if (verdict === "fail") failures[id] = observed;
  }
  expect(failures).toEqual({
    "pilot/applied": "ClusterProfile addon was written before the approval",
    "pilot/untouched/second": expect.stringMatching(/^2 writes by Sveltos: create configmaps.*delete configmaps/),
    "drift/restored/pilot": "harness also wrote to it",
    "drift/restored/second": "harness also wrote to it",
  });
  expect(notFalsified).toHaveLength(claims - 4);
});
