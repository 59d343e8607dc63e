import { expect, test } from "vitest";
import { History } from "../../harness/evidence/history.ts";
import { judge } from "../../harness/judge/judge.ts";
import { expectedMatrix, observedMatrix } from "../../harness/judge/matrix.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { planOf, rollout } from "../support/environments.ts";

const shipped = async (name) => (await loadPlan(packagePath(`scenarios/${name}`))).plan;
const rowsOf = (plan) =>
  expectedMatrix(plan).map((cell) =>
    Object.values(cell)
      .join(" ")
      .replaceAll(/(r\d)-[0-9a-f]{12}/g, "$1"),
  );

test.each([
  ["env-rollout.yaml", "background.replicas"],
  ["kyverno-env-rollout.yaml", "backgroundController.replicas"],
])("%s expects the change to move one environment at a time", async (name, value) => {
  const clusters = [
    "pilot pilot wave-1",
    "staging staging wave-2",
    "prod-a production wave-3",
    "prod-b production wave-3",
  ];
  const moved = { baseline: 0, "after-wave-1": 1, "after-wave-2": 2, "after-wave-3": 4 };
  expect(rowsOf(await shipped(name))).toEqual(
    Object.entries(moved).flatMap(([checkpoint, count]) =>
      clusters.map((cluster, index) => `${checkpoint} ${cluster} ${index < count ? `r2 ${value}=2` : `r1 ${value}=1`}`),
    ),
  );
});

test("a cluster that holds nothing has a row too", async () => {
  const plan = await planOf([
    rollout("staging", { name: "first" }),
    { checkpoint: { name: "now", value: "background.replicas" } },
  ]);
  expect(rowsOf(plan).slice(0, 2)).toEqual([
    "now staging staging first r1 background.replicas=1",
    "now prod-01 prod  none background.replicas=unset",
  ]);
});

test("with no checkpoint, each step stands for one", async () => {
  const rows = rowsOf(await shipped("max-update.yaml")).filter((row) => row.includes("prod-02"));
  expect(rows).toEqual([
    "install prod-02 production install r1 deployed",
    "unhealthy prod-02 production unhealthy r1 or r2 1 of 3 reached",
  ]);
});

test("nothing is observed, and nothing passes, without evidence", async () => {
  const [plan, history] = [await shipped("env-rollout.yaml"), new History()];
  const observed = () =>
    observedMatrix(plan, history, judge(plan, history)).map((row) => `${row.observed}, ${row.verdict}`);
  expect(new Set(observed())).toEqual(new Set(["not run, inconclusive"]));

  history.append({ seq: 1, t: 0, type: "phase", name: "step:baseline" });
  expect(observed().slice(3, 5)).toEqual(["not observed, inconclusive", "not run, inconclusive"]);
});

test("a redeploy, a withdrawal and a removal each show as what they are", async () => {
  const valuesAt = async (name, step) =>
    expectedMatrix(await shipped(name))
      .filter(({ checkpoint }) => checkpoint === step)
      .map(({ cluster, wave, expectedValue }) => `${cluster}, ${wave}: ${expectedValue}`);
  expect((await valuesAt("ca-propagation.yaml", "second-ca")).slice(0, 3)).toEqual(
    ["edge", "core", "own"].map((cluster) => `${cluster}, second-ca: deployed again`),
  );
  expect(await valuesAt("shared-operator.yaml", "first-leaves")).toContain("east, first-leaves: withdrawn");
  expect(await valuesAt("classifier-lifecycle.yaml", "remove")).toContain("leaves, remove: removed");
});
