import { expect, test } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { expectPass, fleetproof, runScenario, variantOf } from "../support/run.ts";

test.concurrent("Argo CD delivers the very digests that direct delivery does", async () => {
  const run = await runScenario("scenarios/pilot-then-widen-argocd.yaml");
  expectPass(run);
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(0);
  expect(run.receipt.components).toContainEqual(expect.objectContaining({ name: "argocd", kind: "real" }));

  // A direct run passes only if it publishes and pulls the digests of its plan.
  const direct = (await loadPlan(packagePath("scenarios/pilot-then-widen.yaml"))).plan;
  expect(direct.delivery).toBe("direct");
  const delivered = run.receipt.records.flatMap(({ revisions }) => revisions);
  expect(delivered.map(({ digest, published }) => [digest, published[0]?.ociDigest])).toEqual(
    direct.revisions.map(({ digest, ociDigest }) => [digest, ociDigest]),
  );
  for (const [index, step] of ["pilot", "widen"].entries()) {
    expect(run.claim(`${step}/synced`).observed).toBe(`Synced at ${direct.revisions[index]?.ociDigest}`);
    expect(run.claim(`${step}/written-by-argocd`).observed).toBe("argocd wrote ClusterProfile addon");
  }
});

test.concurrent("Argo CD delivers the very digests again after the profile was deleted", async () => {
  const scenario = variantOf("scenarios/again.yaml", {
    "scenarios/again.yaml": `
apiVersion: fleetproof/v1
kind: Scenario
name: again
delivery: argocd
clusters: [{name: pilot, labels: {environment: staging}}]
charts: [../manifests/charts/addon]
timeout: 3m
steps:
  - rollout: {name: first, file: ../manifests/addon/staging.yaml, approval: {by: platform-team}, reaches: [pilot]}
  - delete:
      clusters: [management]
      target: {apiVersion: config.projectsveltos.io/v1beta1, kind: ClusterProfile, name: addon}
  - rollout: {name: again, file: ../manifests/addon/staging.yaml, approval: {by: platform-team}, reaches: [pilot]}
`,
  });
  expectPass(await runScenario(scenario));
});
