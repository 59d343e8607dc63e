import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { kyvernoSource } from "../support/kyverno.ts";
import { expectPass, runScenario, variantOf } from "../support/run.ts";
import { observedAt } from "../support/waves.ts";

const SCENARIO = "scenarios/kyverno-env-rollout.yaml";

test.concurrent("one of Kyverno's values is promoted wave by wave", async (context) => {
  const run = await runScenario(packagePath(SCENARIO), kyvernoSource(context));
  expectPass(run);
  expect(observedAt(run.receipt, "after-wave-2")).toEqual([
    "pilot: r2, Provisioned; backgroundController.replicas=2 (pass)",
    "staging: r2, Provisioned; backgroundController.replicas=2 (pass)",
    "prod-a: r1, Provisioned; backgroundController.replicas=1 (pass)",
    "prod-b: r1, Provisioned; backgroundController.replicas=1 (pass)",
  ]);
});

test.concurrent("a production cluster that the pilot's record selects fails the run", async (context) => {
  const source = kyvernoSource(context);
  const mislabelled = ["prod-b, labels: {environment: production}", "prod-b, labels: {environment: pilot}"];
  const run = await runScenario(variantOf(SCENARIO, { [SCENARIO]: [mislabelled] }), source);
  expect(run.status, run.stderr).toBe(1);
  expect(run.failed).toEqual(["install-pilot/selects", "install-pilot/untouched/prod-b"]);
});
