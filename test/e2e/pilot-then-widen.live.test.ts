import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fleetproof, runScenario, textOfFiles, variantOf } from "../support/run.ts";

const SCENARIO = "scenarios/pilot-then-widen.yaml";
const [PILOT, STAGING] = ["manifests/addon/pilot.yaml", "manifests/addon/staging.yaml"];

test.concurrent("under syncMode Continuous the drift stays, and the receipt comes with logs that hold no secret", async () => {
  const continuous: [string, string][] = [["ContinuousWithDriftDetection", "Continuous"]];
  const scenario = variantOf(SCENARIO, {
    [PILOT]: continuous,
    [STAGING]: continuous,
    [SCENARIO]: [["name: drift", "name: drift\n      timeout: 30s"]],
  });
  const run = await runScenario(scenario);

  expect(run.status).toBe(1);
  expect(run.failed).toEqual(
    ["pilot", "second"].flatMap((cluster) =>
      ["reported", "restored", "recovered"].map((claim) => `drift/${claim}/${cluster}`),
    ),
  );
  expect(run.claim("drift/restored/pilot").observed).toBe(
    "the drift stays: spec.replicas=1 (timed out; all components were healthy)",
  );
  expect(run.stderr).toContain("expected: spec.replicas=3");
  const logs = join(dirname(run.file), "evidence/logs");
  expect(readFileSync(join(logs, "addon-controller.log"), "utf8")).toContain("Installing chart addon");
  expect(readFileSync(join(logs, "events-pilot.log"), "utf8")).toContain("Scaled down");
  expect(textOfFiles(dirname(run.file))).not.toMatch(/PRIVATE KEY|Bearer |token: |eyJhbGci|H4sIA|SDRzSU/);
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(1);
});

test.concurrent("a revision 2 that also changes a value is never published", async () => {
  const scenario = variantOf(SCENARIO, {
    [STAGING]: [["replicas: 3", "replicas: 3\n        reports:\n          replicas: 2"]],
  });
  expect((await fleetproof(["plan", scenario])).exitCode).toBe(1);
  const run = await runScenario(scenario);
  expect(run.status).toBe(1);
  expect(run.failed).toEqual(["widen/changes-only"]);
  expect(run.claim("widen/changes-only").observed).toBe("spec.helmCharts[0].values.reports.replicas changes too");
  expect(run.receipt.records[0].revisions[1].published).toEqual([]);
});

test.concurrent("a file edited after its digest was approved is never published", async () => {
  const [{ digest }] = JSON.parse((await fleetproof(["plan", SCENARIO, "--json"])).stdout).revisions;
  const scenario = variantOf(SCENARIO, {
    [SCENARIO]: [["{by: platform-team,", `{by: platform-team, digest: "${digest}",`]],
    [PILOT]: [["  syncMode:", "  tier: 50\n  syncMode:"]],
  });
  const run = await runScenario(scenario);
  expect(run.status).toBe(1);
  expect(run.failed).toEqual(["pilot/approved"]);
  expect(run.claim("pilot/approved").observed).toContain(`the approval is for ${digest}`);
  expect(run.receipt.records[0].revisions[0].published).toEqual([]);
});

test.concurrent("a wait that times out gives what was expected, what was seen and Sveltos's own message", async () => {
  const scenario = variantOf(SCENARIO, {
    "manifests/charts/addon/templates/broken.yaml": '{{ fail "this chart cannot render" }}\n',
    [SCENARIO]: [["timeout: 5m", "timeout: 45s"]],
  });
  const run = await runScenario(scenario);
  expect(run.status).toBe(1);
  expect(run.claim("pilot/provisioned/pilot")).toMatchObject({
    verdict: "fail",
    expected: expect.stringContaining("Helm Provisioned"),
    observed: expect.stringMatching(/^Helm is \w+; Sveltos says: .*this chart cannot render/s),
  });
});
