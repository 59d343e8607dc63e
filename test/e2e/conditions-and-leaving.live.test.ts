import { expect, test } from "vitest";
import { Evidence } from "../support/evidence.ts";
import { runScenario, variantOf } from "../support/run.ts";

const FILE = "scenarios/leaving.yaml";
const scenario = (steps: string) => `
apiVersion: fleetproof/v1
kind: Scenario
name: leaving
clusters:
  - {name: by-label, labels: {environment: staging, rollout: pilot}}
  - {name: by-rollout, labels: {environment: staging, rollout: pilot}}
charts: [../manifests/charts/addon]
steps:
  - rollout:
      name: install
      file: ../manifests/addon/pilot.yaml
      set: {spec.stopMatchingBehavior: LeavePolicies}
      approval: {by: platform-team}
      reaches: [by-label, by-rollout]
      gate: {}
      for: 25s
      eventually: [{clusters: [by-label], apiVersion: apps/v1, kind: Deployment, namespace: addon, count: 4}]
      never: [{clusters: [by-label], apiVersion: v1, kind: Pod, namespace: addon, fields: {status.phase: Failed}}]
${steps}`;
const ADMISSION = "apiVersion: apps/v1, kind: Deployment, namespace: addon, name: admission";

test.concurrent("a cluster leaves a LeavePolicies profile by a label or by a rollout, with the same proof", async () => {
  const steps = `
  - label: {name: label, clusters: [by-label], remove: [rollout]}
  - rollout:
      name: narrow
      record: addon
      set: {spec.clusterSelector.matchLabels.rollout: none}
      approval: {by: platform-team}
      reaches: []
      throughout: [{clusters: [by-rollout], ${ADMISSION}, unchanged: true}]
`;
  const run = await runScenario(variantOf(FILE, { [FILE]: scenario(steps) }));
  expect(run.status, run.stderr).toBe(0);
  expect(run.passed).toEqual(
    expect.arrayContaining([
      "install/eventually-1/by-label",
      "install/never-1/by-label",
      "label/left-addon/by-label",
      "narrow/left-addon/by-rollout",
      "narrow/throughout-1/by-rollout",
    ]),
  );
  expect(run.receipt.phases.find(({ name }) => name === "step:install").durationMs).toBeGreaterThan(25_000);

  const edited = new Evidence(run.file.replace(/receipt\.yaml$/, ""));
  const admission = edited.latest("narrow", { cluster: "by-rollout", kind: "Deployment", name: "admission" });
  edited.insertBefore(edited.end("narrow"), { ...admission, change: "deleted" });
  expect(edited.verdicts()["narrow/left-addon/by-rollout"]).toBe("fail");
});

test.concurrent("a condition fails a drift that is repaired", async () => {
  const steps = `
  - drift:
      name: drift
      clusters: [by-label]
      target: {${ADMISSION}}
      set: {spec.replicas: 1}
      never: [{clusters: [by-label, by-rollout], ${ADMISSION}, fields: {spec.replicas: 1}}]
`;
  const run = await runScenario(variantOf(FILE, { [FILE]: scenario(steps) }));
  expect(run.failed, run.stderr).toEqual(["drift/never-1/by-label"]);
  expect(run.passed).toContain("drift/never-1/by-rollout");
});
