import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { expectPass, runScenario, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/large/large-fleet.yaml";

test.concurrent("six clusters get the add-on in three waves, and drift is repaired on all", async () => {
  const run = await runScenario(packagePath(SCENARIO), ["--fleet-size", "6"]);

  expectPass(run);
  expect(run.receipt.fleet).toMatchObject({ size: 6, requestedSize: 6 });
  expect([1, 2, 3].map((wave) => run.claim(`wave-${wave}/gate`).observed)).toEqual([
    "1 of 1 passed",
    "1 of 1 passed",
    "4 of 4 passed",
  ]);
  expect(run.passed.filter((id) => id.startsWith("drift/restored/"))).toHaveLength(6);
});

test.concurrent("a first wave that is a ring too wide fails, on the fleet that the command line asked for", async () => {
  const file = variantOf(SCENARIO, { "manifests/environments/rings.yaml": [["[canary]", "[canary, broad]"]] });
  const run = await runScenario(file, ["--fleet-size", "3", "--kubernetes-version", "1.32"]);

  expect(run.status, run.stderr).toBe(1);
  expect(run.failed).toEqual(["wave-1/selects", "wave-1/untouched/broad-01"]);
  expect(run.receipt.fleet).toMatchObject({
    size: 3,
    requestedSize: 3,
    requestedKubernetesVersion: "1.32",
    kubernetesVersion: expect.stringMatching(/^1\.32\.\d+$/),
  });
});
