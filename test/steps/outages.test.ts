import { expect, test } from "vitest";
import { claimsOf } from "../../harness/steps/model/claims-of.ts";
import { loadedOf, planOf, refusalOf, rollout } from "../support/environments.ts";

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

const clusters = ["prod-01"];
const OTHERS = ["prod-02", "prod-03", "prod-04"];
const more = (rest = {}) => rollout("prod", { change: "more", ...rest });
const idsOf = (plan, index: number) =>
  claimsOf(plan, plan.steps.at(index)).map(({ name, cluster }) => [name, cluster].filter(Boolean).join("/"));

test.each([
  ["disconnectCluster", "reconnectCluster"],
  ["breakCredentials", "rotateCredentials"],
])("after %s a cluster sits out, and after %s it catches up", async (begin, end) => {
  const plan = await planOf([
    rollout("prod"),
    { [begin]: { clusters } },
    more({ reaches: OTHERS }),
    { [end]: { clusters } },
  ]);
  expect(plan.requires).toContain("outages");
  expect(idsOf(plan, 2).filter((id) => id.endsWith("prod-01"))).toEqual(
    ["sits-out", "untouched", "stays-healthy", "not-upgraded", "nothing-destroyed"].map((name) => `${name}/prod-01`),
  );
  expect(plan.steps[3].reaches).toEqual(clusters);
  expect(plan.steps[3].holds["prod-01"]).toEqual(plan.steps[2].holds["prod-02"]);
});

test("a cluster catches up only when its last outage ends", async () => {
  const { steps } = await planOf([
    rollout("prod"),
    { disconnectCluster: { clusters } },
    { pauseCluster: { clusters } },
    more({ reaches: OTHERS }),
    { reconnectCluster: { clusters } },
    { resumeCluster: { clusters } },
  ]);
  expect(steps.slice(4).map(({ reaches }) => reaches)).toEqual([[], clusters]);
});

test("without the registry, all clusters of a chart wait", async () => {
  const { steps } = await planOf([
    rollout("prod"),
    { disconnectRegistry: {} },
    more({ reaches: [] }),
    { reconnectRegistry: {} },
  ]);
  expect(Object.keys(steps[2].behind)).toEqual([...clusters, ...OTHERS]);
  expect(steps[3].reaches).toEqual([...clusters, ...OTHERS]);
});

test("a cluster that is said to be reached during an outage is held to that", async () => {
  const plan = await planOf([rollout("prod"), { disconnectCluster: { clusters } }, more()]);
  expect(idsOf(plan, -1)).toEqual(expect.arrayContaining(["provisioned/prod-01", "release/prod-01"]));
});

test("an interruption spares the other clusters, which must finish meanwhile", async () => {
  const plan = await planOf([rollout("prod", { interruptedBy: { disconnectCluster: { clusters } } })]);
  expect(idsOf(plan, 0).filter((id) => id.startsWith("finishes"))).toEqual(OTHERS.map((name) => `finishes/${name}`));
  expect(plan.steps[0].timeoutMs).toBe(600_000);
});

const CUT = { disconnectCluster: { clusters } };
const AWAY = { disconnectRegistry: {} };

test.each([
  [[CUT, CUT], '"prod-01" is already disconnected'],
  [[{ reconnectCluster: { clusters } }], '"prod-01" is not disconnected'],
  [[{ reconnectRegistry: {} }], "the registry is not disconnected"],
  [[{ disconnectCluster: { clusters: ["management"] } }], "only workload clusters"],
  [[CUT, { checkpoint: {} }], "prod-01 is disconnected, and no plan can say"],
  [[CUT, more({ reaches: { count: 1 } })], "a count cannot be planned while prod-01 is disconnected"],
  [[CUT, more({ reaches: OTHERS }), AWAY, { reconnectCluster: { clusters } }], "reconnect that first"],
  [[AWAY, rollout("prod", { set: { "spec.tier": 50 }, reaches: [] })], "changes no release's chart or values"],
  [[more({ interruptedBy: {} })], "name what interrupts"],
  [[more({ interruptedBy: { restartSveltos: {}, for: "1m" } })], "has no length"],
  [[more({ interruptedBy: { pauseCluster: { clusters: ["staging"] } } })], '"staging" does not get this revision'],
  [[more({ interruptedBy: CUT, gate: { failureBudget: 1 } })], "must finish on all"],
])("an outage is refused: %#", async (steps, cause) => {
  expect(await refusalOf([rollout("prod"), ...steps])).toMatch(new RegExp(`scenario\\.yaml:\\d+.*${cause}`));
});

test("Argo CD cannot deliver without the registry", async () => {
  const refusal = await refusalOf([rollout("prod"), AWAY, more({ reaches: [] })], { delivery: "argocd" });
  expect(refusal).toContain("argocd could not deliver");
});

test.each([
  ["pauseCluster", "resumeCluster"],
  ["disconnectCluster", "reconnectCluster"],
])("a cluster that catches up after %s must meet the rollout's expectations", async (begin, end) => {
  const web = { apiVersion: "apps/v1", kind: "Deployment", namespace: "addon", name: "background" };
  const staging = { clusters: ["staging"] };
  const plan = await planOf([
    { [begin]: staging },
    rollout("staging", { reaches: [], workloads: 4, expect: [{ ...web, fields: { "spec.replicas": 7 } }] }),
    { [end]: staging },
  ]);
  expect(claimsOf(plan, plan.steps[2]).map(({ expected }) => expected)).toEqual(
    expect.arrayContaining(["spec.replicas=7", expect.stringContaining("4 workloads")]),
  );
});

test.each([
  [
    [rollout("prod", { set: { "spec.clusterSelector.matchLabels.environment": "none" }, reaches: OTHERS })],
    rollout("prod", { revision: 1, reaches: OTHERS }),
    "has yet to be withdrawn",
  ],
  [[more({ reaches: OTHERS })], rollout("prod", { set: { "spec.syncMode": "OneTime" }, reaches: [] }), "is still due"],
])("what depends on an outage's history is refused: %#", async (before, step, cause) => {
  expect(await refusalOf([rollout("prod"), CUT, ...before, step])).toContain(cause);
});

const DRIFT = {
  drift: {
    clusters,
    target: { apiVersion: "apps/v1", kind: "Deployment", namespace: "addon", name: "admission" },
    delete: true,
  },
};

test.each([
  [[CUT, more({ reaches: OTHERS })], ["prod-01 never catches up"]],
  [[CUT, DRIFT], ["Sveltos cannot repair this"]],
  [[{ rotateCredentials: { clusters } }], ["nothing shows that Sveltos uses the new credentials"]],
  [[{ rotateCredentials: { clusters } }, DRIFT], []],
  [
    [
      CUT,
      more({ reaches: OTHERS }),
      rollout("staging", { change: "more", from: "prod" }),
      { reconnectCluster: { clusters } },
    ],
    ["its promotion should fail"],
  ],
])("the plan warns of what an outage leaves unproven: %#", async (steps, concerns) => {
  const { warnings } = await loadedOf([rollout("prod"), ...steps]);
  expect(warnings).toEqual(concerns.map((concern) => expect.stringContaining(concern)));
});

test("an upgrade is watched until a new drift agent could have had something deployed again", async () => {
  const plan = await planOf([rollout("staging"), { upgradeSveltos: { to: "v1.14.0" } }]);
  expect(claimsOf(plan, plan.steps[1]).find(({ name }) => name.startsWith("intact"))?.quietMs).toBe(40_000);
});
