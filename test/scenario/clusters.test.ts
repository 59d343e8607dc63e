import fc from "fast-check";
import { expect, test } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { resizeFleet } from "../../harness/scenario/fleet-size.ts";
import { packagePath } from "../../harness/util/package-root.ts";

const LARGE = packagePath("scenarios/large/large-fleet.yaml");

test.each([
  [undefined, [1, 9, 40]],
  [50, [1, 9, 40]],
  [6, [1, 1, 4]],
  [3, [1, 1, 1]],
])("large-fleet at size %s has waves of %j, and drift on all", async (fleetSize, waves) => {
  const { plan } = await loadPlan(LARGE, { fleetSize });
  expect(plan.steps.filter(({ kind }) => kind === "wave").map(({ reaches }) => reaches.length)).toEqual(waves);
  expect(plan.steps.find(({ kind }) => kind === "drift").clusters).toEqual(plan.clusters.map(({ name }) => name));
  expect(plan.fleetSize).toBe(fleetSize);
});

test("a resized fleet has the size asked for, and keeps each group and each single cluster", () => {
  const counts = fc.array(fc.option(fc.integer({ min: 1, max: 50 }), { nil: undefined }), { maxLength: 5 });
  const property = fc.property(counts, fc.nat(200), (given, extra) => {
    const clusters = [...given, 7].map((count, index) => ({ name: `c${index}`, count }));
    const resized = resizeFleet(clusters, clusters.length + extra, "a.yaml");
    expect(resized.reduce((sum, { count = 1 }) => sum + count, 0)).toBe(clusters.length + extra);
    expect(resized.map(({ count }) => count > 0)).toEqual(clusters.map(({ count }) => count > 0));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [LARGE, 2, /at least 3/],
  [LARGE, 4.5, /a whole number/],
  [LARGE, 1e9, /at most 9999/],
  [packagePath("scenarios/env-rollout.yaml"), 6, /needs a cluster with a `count`/],
])("size %#, which the scenario cannot have, is refused", async (file, fleetSize, cause) => {
  await expect(loadPlan(file, { fleetSize })).rejects.toThrow(cause);
});
