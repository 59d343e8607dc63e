import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { expectPass, runScenario, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/pause-on-failure.yaml";

test.concurrent("a quota pauses the rollout short of production, and it ends once the quota is gone", async () => {
  const run = await runScenario(packagePath(SCENARIO));

  expectPass(run);
  expect(run.claim("staging/fails/staging-b").observed).toMatch(/pods "background-.*" is forbidden: exceeded quota/);
  expect(run.claim("staging/paused").observed).toMatch(/^staging-b failed/);
  expect(run.passed).toEqual(
    expect.arrayContaining([
      ...["staging", "remove-quota", "resume"].map((step) => `${step}/nothing-approved`),
      "resume/unwritten-while-paused/prod",
      "resume/recovered/staging-b",
      "production/unlocked",
    ]),
  );
});

test.concurrent("a failure is counted against a budget, and with none it fails the run before production", async () => {
  const steps = `
  - rollout:
      {name: tolerant, record: staging, change: second-replica, approval: {by: platform-team},
       reaches: [staging-a, staging-b], gate: {deadline: 60s, failureBudget: 50%}}
  - rollout: {name: install-production, record: production, approval: {by: release-managers}, reaches: [prod]}
  - rollout:
      {name: strict, record: staging, values: {background.replicas: 3}, approval: {by: platform-team},
       reaches: [staging-a, staging-b], gate: {deadline: 15s}}
  - rollout: {name: production, record: production, change: second-replica, approval: {by: release-managers}, reaches: [prod]}
`;
  const edits = [
    [/ {2}- rollout: \{name: install-production.*\n/, ""],
    [/\n {2}# Helm's upgrade.*/s, steps],
  ];
  const run = await runScenario(variantOf(SCENARIO, { [SCENARIO]: edits }));

  expect(run.status, run.stderr).toBe(1);
  expect(run.failed).toEqual(["strict/gate"]);
  expect(run.claim("tolerant/gate").observed).toMatch(/^1 of 2 passed; within the budget, staging-b failed.*quota/);
  expect(run.claim("install-production/undisturbed-or-counted/staging-b").observed).toContain("FAILED in tolerant");
  expect(run.claim("install-production/undisturbed-or-counted/staging-a").observed).toContain("no write by Sveltos");
  expect(run.claim("strict/gate").observed).toMatch(/^the rollout paused.*staging-b failed/);
  expect(run.receipt.records.find(({ name }) => name === "production").revisions[1].approvals).toEqual([]);
});
