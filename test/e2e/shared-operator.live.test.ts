import { expect, test } from "vitest";
import { expectPass, runScenario, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/shared-operator.yaml";

test.concurrent("the operator follows its tenants, and the receipt gives each cluster's compliance", async () => {
  const run = await runScenario(SCENARIO);

  expectPass(run);
  const standing = (id: string) => run.claim(`compliance/compliance-${id}`).observed;
  expect(standing("operator/late")).toMatch(/^compliant: /);
  expect(standing("operator/restricted")).toMatch(/^not compliant: .*this cluster admits no operators/);
  expect(standing("billing/restricted")).toMatch(/^pending: .*operator/);
  expect(run.claim("first-leaves/intact-operator/east").observed).toContain("2 objects with unchanged UIDs");
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "join/available-operator/late",
      ...["east", "west", "late", "restricted"].map((cluster) => `last-leaves/withdrawn/${cluster}`),
    ]),
  );
});

test.concurrent("a tenant that does not declare its dependency loses the operator", async () => {
  const file = variantOf(SCENARIO, {
    "manifests/operator/tenants.yaml": [[/ {2}dependsOn: \[operator\]\n(?![\s\S]*dependsOn)/, ""]],
    [SCENARIO]: [
      [/ {2}- \{name: west[\s\S]*?restricted\}\n/, ""],
      [/ {2}- apply:[\s\S]*?(?= {2}- rollout)/, ""],
      [/ {2}- addCluster:[\s\S]*?(?= {2}- delete)/, ""],
      [/ {2}- delete:\n {6}name: last-leaves[\s\S]*/, ""],
      [/\[east, west(, late)?\]/g, "[east]"],
    ],
  });
  const run = await runScenario(file);

  expect(run.failed, run.stderr).toEqual(["first-leaves/throughout-same-operator/east"]);
  expect(run.claim(run.failed[0] as string).observed).toContain("Deployment operators/queue-operator was deleted");
});
