import { expect, test } from "vitest";
import { realClassifier } from "../support/classifier.ts";
import { expectPass, fleetproof, runScenario, variantOf } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const SCENARIO = "scenarios/classifier-lifecycle.yaml";

test("the scenario is refused where the classifier would be a stand-in", async () => {
  const { exitCode, stderr } = await fleetproof(["run", SCENARIO, "--out", tempFolder()]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining("real-classifier") });
});

test.concurrent("each cluster has its own agent in the management cluster, until it is removed", async (context) => {
  const run = await runScenario(SCENARIO, realClassifier(context));

  expectPass(run);
  expect(run.receipt.components.find(({ name }) => name === "classifier")).toMatchObject({
    kind: "real",
    digest: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
  });
  expect(run.claim("classify/eventually-two-agents/management").observed).toContain("projectsveltos/sveltos-agent@");
});

test.concurrent("by default the agent is in the managed cluster, and the receipt has its permissions", async (context) => {
  const run = await runScenario("scenarios/classifier-in-cluster.yaml", realClassifier(context));

  expectPass(run);
  expect(run.claim("classify/eventually-permissions/stays").observed).toContain("impersonate");
});

test.concurrent("with agents in the managed clusters, the claims about the management cluster fail", async (context) => {
  const file = variantOf(SCENARIO, {
    [SCENARIO]: [
      [", agents-in-management]", "]"],
      ["name: classify", "name: classify\n      timeout: 90s"],
    ],
  });
  const run = await runScenario(file, realClassifier(context));

  expect(run.failed, run.stderr).toEqual(
    ["two-agents", "agent-of-stays", "agent-of-leaves"].map((id) => `classify/eventually-${id}/management`),
  );
});
