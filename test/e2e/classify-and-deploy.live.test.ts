import { expect, test } from "vitest";
import { expectPass, runScenario, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/classify-and-deploy.yaml";

test.concurrent("add-ons come and go with the labels, and the receipt says who set those", async () => {
  const run = await runScenario(SCENARIO);

  expectPass(run);
  expect(run.receipt.fleet.kubernetesVersion).toMatch(/1\.33\..*1\.34\.|1\.34\..*1\.33\./);
  expect(run.claim("add-database/labelled/older").standIns).toEqual(["classification"]);
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "by-version/untouched/older",
      "add-database/release-database-addon/older",
      "remove-database/withdrawn/older",
      "remove-database/never-cluster-api/management",
    ]),
  );
});

test.concurrent("a profile that ignores the label's value reaches the wrong cluster", async () => {
  const file = variantOf(SCENARIO, {
    "manifests/classification/profiles.yaml": [
      ["matchLabels: {kubernetes: recent}", "matchExpressions: [{key: kubernetes, operator: Exists}]"],
    ],
  });
  const run = await runScenario(file);

  expect(run.failed, run.stderr).toEqual(["by-version/selects", "by-version/untouched/older"]);
});
