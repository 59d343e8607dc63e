import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { expectPass, runScenario, variantOf } from "../support/run.ts";
import { observedAt } from "../support/waves.ts";

const SCENARIO = "scenarios/max-update.yaml";

test.concurrent("an unhealthy revision stops at one cluster, and the others still read Provisioned", async () => {
  const run = await runScenario(packagePath(SCENARIO));

  expectPass(run);
  expect(run.claim("unhealthy/count").observed).toMatch(/^1 of 3: prod-0[123]$/);
  expect(
    observedAt(run.receipt, "unhealthy")
      .map((row) => row.split(": ")[1])
      .sort(),
  ).toEqual(["r1, Provisioned (pass)", "r1, Provisioned (pass)", expect.stringMatching(/^r2, (Failed|Provisioning)/)]);
});

test.concurrent("without maxUpdate the revision goes on, and the run fails", async () => {
  const file = variantOf(SCENARIO, { "manifests/environments/one-at-a-time.yaml": [["  maxUpdate: 1\n", ""]] });
  const run = await runScenario(file, ["--fleet-size", "2"]);

  expect(run.status, run.stderr).toBe(1);
  expect(run.failed).toEqual(["unhealthy/count"]);
  expect(run.claim("unhealthy/count").observed).toBe("2 of 2: prod-01, prod-02");
});
