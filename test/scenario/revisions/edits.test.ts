import { expect, test } from "vitest";
import { planOf, rollout } from "../../support/plans.ts";

const VALUES = "spec.clusterSelector.matchExpressions[0].values";

async function afterRemoving(values: string[], ...indexes: number[]) {
  const set = { "spec.clusterSelector.matchExpressions": [{ key: "ring", operator: "NotIn", values }] };
  const remove = indexes.map((index) => `${VALUES}[${index}]`);
  const { plan, warnings } = await planOf(
    rollout("operator/tenants.yaml", [], { profile: "billing", remove: ["spec.dependsOn"], set }),
    { rollout: { record: "billing", remove, approval: { by: "team" }, reaches: [] } },
  );
  const left = plan.revisions.at(-1).objects.at(-1).spec.clusterSelector.matchExpressions[0].values;
  return { left, warned: warnings.some((warning) => warning.includes("list the last first")) };
}

test("two items of a list are removed, in either order", async () => {
  expect(await afterRemoving(["a", "b", "c"], 2, 1)).toEqual({ left: ["a"], warned: false });
  expect(await afterRemoving(["a", "b", "c"], 1, 2)).toEqual({ left: ["a"], warned: false });
});

test("paths that can be read in two ways keep their digest, with a warning", async () => {
  expect(await afterRemoving(["a", "b", "c", "d"], 1, 2)).toEqual({ left: ["a", "c"], warned: true });
});

test("an item that is not there is refused", async () => {
  await expect(afterRemoving(["a", "b"], 0, 2)).rejects.toThrow(`the profile has no ${VALUES}[2] to remove`);
});
