import { expect, test } from "vitest";
import { refuseOtherVersion } from "../../harness/providers/kubeconfig/sveltos.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { needsOf } from "../../harness/runner/needs.ts";
import { specDigest } from "../../harness/sveltos/spec-digest.ts";
import { variantOf } from "../support/run.ts";

const withNewField = () =>
  variantOf("scenarios/pilot-then-widen.yaml", {
    "manifests/addon/pilot.yaml": [[/^( +)releaseName:.*$/m, "$&\n$1options: {postRenderStrategy: separate}"]],
  });

test("a field that the chosen version lacks is refused at its line, with the version that has it", async () => {
  await expect(loadPlan(withNewField())).rejects.toThrow(
    /pilot\.yaml:\d+: .*postRenderStrategy: Sveltos v1\.12\.0 lacks this field; v1\.14\.0 has it/,
  );
  expect((await loadPlan(withNewField(), { sveltosVersion: "v1.14.0" })).plan.sveltosVersion).toBe("v1.14.0");
});

test("on existing clusters, the version that is found decides", async () => {
  const needs = needsOf((await loadPlan(withNewField(), { provider: "kubeconfig" })).plan);
  const on =
    (version: string, more = {}) =>
    () =>
      refuseOtherVersion({ components: [{ name: "addon-controller", version }] }, { ...needs, ...more });
  expect(on("v1.12.0")).toThrow("lacks this field");
  expect(on("v1.14.0")).not.toThrow();
  expect(on("v1.15.0")).not.toThrow();
  expect(on("v1.15.0", { sveltosVersion: "v1.14.0" })).toThrow("version is v1.15.0");
});

test("a default that only a summary gets does not make it another revision's", () => {
  const digestWith = (installOptions: object) =>
    specDigest({ helmCharts: [{ options: { installOptions } }] }, "ClusterProfile");
  expect(digestWith({ recoverAfterConsecutiveFailures: 5 })).toBe(digestWith({}));
  expect(digestWith({ recoverAfterConsecutiveFailures: 1 })).not.toBe(digestWith({}));
});
