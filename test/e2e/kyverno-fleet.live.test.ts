import { expect, test } from "vitest";
import { kyvernoSource } from "../support/kyverno.ts";
import { expectPass, runScenario } from "../support/run.ts";

test("Kyverno reaches the pilot, then all of staging, and its drift is repaired", async (context) => {
  const run = await runScenario("scenarios/kyverno-fleet.yaml", kyvernoSource(context));
  expectPass(run);
  expect(run.receipt.sources).toMatchObject([{ name: "kyverno", locked: false }]);
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "pilot/synced",
      "pilot/available/pilot",
      "pilot/untouched/second",
      "widen/written-by-argocd",
      "widen/available/second",
      "drift/restored/pilot",
      "drift/restored/second",
    ]),
  );
});
