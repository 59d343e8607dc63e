import { describe, expect, test } from "vitest";
import { effectsOf } from "../../harness/plan/effects.ts";
import { claimsOf } from "../../harness/steps/model/claims-of.ts";
import { BASE, planOf, record, rollout } from "../support/environments.ts";

const last = (plan) => plan.steps.at(-1);
const effectOn = (plan, cluster) => effectsOf(plan, last(plan)).find((effect) => effect.cluster === cluster);
const claimsOn = (plan, cluster) =>
  claimsOf(plan, last(plan))
    .filter((claim) => claim.cluster === cluster)
    .map(({ name, quietMs }) => `${name} ${quietMs}`);

describe("a cluster that leaves a LeavePolicies profile", () => {
  const leaving = (set) => ({
    records: [record("staging", { set: { "spec.stopMatchingBehavior": "LeavePolicies", ...set } })],
  });
  const narrow = { set: { "spec.clusterSelector.matchLabels.ring": "none" } };
  const routes = [
    { label: { clusters: ["staging"], remove: ["environment"] } },
    rollout("staging", { ...narrow, reaches: [] }),
    rollout("staging", { ...narrow, reaches: ["staging"] }),
    rollout("staging", { ...narrow, reaches: [], for: "1s" }),
  ];

  test.each([
    ["Continuous", ["left-staging 12000", "untouched 12000"]],
    // Sveltos deletes its ResourceSummary there.
    ["ContinuousWithDriftDetection", ["left-staging 12000"]],
  ])("gets the same proof by every route, under %s", async (mode, claims) => {
    for (const route of routes) {
      const plan = await planOf([rollout("staging"), route], leaving({ "spec.syncMode": mode }));
      expect(effectOn(plan, "staging").change).toBe("left");
      expect(claimsOn(plan, "staging").filter((claim) => !/^(labels|nothing-destroyed)/.test(claim))).toEqual(claims);
    }
  });

  test("goes by the behaviour of the revision that narrows the selector", async () => {
    const to = (behavior, reaches) =>
      rollout("staging", { set: { ...narrow.set, "spec.stopMatchingBehavior": behavior }, reaches });
    const left = await planOf([rollout("staging"), to("LeavePolicies", [])]);
    const withdrawn = await planOf([rollout("staging"), to("WithdrawPolicies", ["staging"])], leaving({}));
    expect([left, withdrawn].map((plan) => effectOn(plan, "staging").change)).toEqual(["left", "withdrawn"]);
  });
});

describe("a record that a cluster keeps while a rollout brings another", () => {
  const second = (set) => ({
    name: "second",
    base: "base.yaml",
    variant: { set: { "metadata.name": "second", "spec.clusterSelector.matchLabels.environment": "staging", ...set } },
  });
  const intactAfter = async (set, first = {}) => {
    const steps = [rollout("staging"), rollout("second", { reaches: ["staging"] })];
    const plan = await planOf(steps, { base: BASE, records: [record("staging", first), second(set)] });
    return claimsOn(plan, "staging").filter((claim) => claim.startsWith("intact"));
  };
  const otherRelease = { "spec.helmCharts[0].releaseName": "other" };

  test("must stay intact", async () => {
    expect(await intactAfter(otherRelease)).toEqual(["intact-staging 12000"]);
    expect(await intactAfter({ ...otherRelease, "spec.tier": 50 })).toEqual(["intact-staging 12000"]);
    expect(await intactAfter({ "spec.tier": 100 })).toEqual(["intact-staging 12000"]);
  });

  test("gives up what a lower tier takes over", async () => {
    const steps = [rollout("staging"), rollout("second", { reaches: ["staging"] })];
    const plan = await planOf(steps, { records: [record("staging"), second({ "spec.tier": 50 })] });
    expect(effectOn(plan, "staging").intact).toMatchObject([
      { record: "staging", outranked: ["Helm"], deploys: { releases: [] } },
    ]);
  });
});

test("a gate changes no effect", async () => {
  const changes = async (gate) => {
    const plan = await planOf([rollout("staging"), rollout("prod", gate)]);
    return effectsOf(plan, last(plan)).map(({ cluster, change }) => `${cluster} ${change}`);
  };
  expect(await changes({ gate: {} })).toEqual(await changes({}));
  expect((await changes({})).slice(0, 2)).toEqual(["staging none", "prod-01 deployed"]);
});
