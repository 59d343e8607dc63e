import { expect, test } from "vitest";
import { planOf, refusalOf, rollout } from "../support/environments.ts";

const target = {
  apiVersion: "lib.projectsveltos.io/v1beta1",
  kind: "SveltosCluster",
  namespace: "fleet",
  name: "staging",
};
const patch = (set: object) => ({ patch: { clusters: ["management"], target, set } });
const [PAUSE, RESUME] = [patch({ "spec.paused": true }), patch({ "spec.paused": false })];

test("a paused cluster keeps what it had, and is reached when it is resumed", async () => {
  const { steps } = await planOf([PAUSE, rollout("staging", { reaches: [] }), RESUME]);
  expect(steps.map(({ holds }) => holds.staging.length)).toEqual([0, 0, 1]);
  expect(steps.map(({ reaches }) => reaches)).toEqual([[], [], ["staging"]]);
  expect(steps[1].selects).toEqual(["staging"]);
});

test.each([
  [[RESUME], "is not paused"],
  [[PAUSE, PAUSE], "is already paused"],
  [[patch({ "spec.paused": "yes" })], "true or false"],
  [[patch({ "spec.paused": true, "spec.kubeconfigName": "a" })], "`rotateCredentials` step"],
  [[PAUSE, { label: { clusters: ["staging"], set: { a: "b" } } }], "staging is paused, and no plan can say"],
  [[{ upgradeSveltos: { to: "v1.12.0" } }], "no later than v1.12.0"],
])("is refused: %#", async (steps, cause) => {
  expect(await refusalOf([rollout("staging"), ...steps])).toContain(cause);
});
