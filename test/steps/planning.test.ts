import { expect, test } from "vitest";
import { claimId } from "../../harness/judge/judge.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { claimsOf } from "../../harness/steps/model/claims-of.ts";
import { fileWith } from "../files/scratch.ts";
import { planOf, profile, rollout, TENANTS } from "../support/plans.ts";

const MAP = { apiVersion: "v1", kind: "ConfigMap", namespace: "shop", name: "settings" };
const PODS = { clusters: ["east"], apiVersion: "v1", kind: "Pod" };
const KEY_PAIR = { clusters: ["management"], secret: { namespace: "cert-manager", name: "ca-key-pair" } };
const deleteProfile = (name: string) => ({ delete: { clusters: ["management"], target: profile(name) } });
const join = { clusters: ["west"], set: { set: "shared" } };

/** The last step's claims, less its own name, and the records that each cluster then holds. */
async function lastOf(...steps: object[]) {
  const { plan, warnings } = await planOf(...steps);
  const step = plan.steps.at(-1) as (typeof plan.steps)[number];
  const held = Object.entries(step.holds).map(([cluster, ids]) => [cluster, ids.map((id) => id.split("/")[0])]);
  const claims = claimsOf(plan, step).map((claim) => claimId(step, claim).slice(step.name.length + 1));
  expect(new Set(claims).size).toBe(claims.length);
  return { plan, step, warnings, claims, holds: Object.fromEntries(held) };
}

test("a prerequisite stays until its last dependent is deleted", async () => {
  const first = await lastOf(...TENANTS, deleteProfile("billing"));
  expect(first.holds).toEqual({ east: ["operator", "search"], west: [] });
  expect(first.step).toMatchObject({ reaches: ["east"], quietMs: 40_000 });
  expect(first.claims).toEqual([
    "deleted/management",
    "withdrawn/east",
    "intact-operator/east",
    "intact-search/east",
    "untouched/west",
    "nothing-destroyed/east",
  ]);

  const last = await lastOf(...TENANTS, deleteProfile("billing"), deleteProfile("search"));
  expect(last.holds).toEqual({ east: [], west: [] });
  expect(last.claims).toEqual([
    "deleted/management",
    "selects-operator",
    "withdrawn/east",
    "untouched/west",
    "nothing-destroyed/east",
  ]);
});

test("labels, and clusters that come and go, move records", async () => {
  const labelled = await lastOf(...TENANTS, { label: join });
  expect(labelled.holds.west).toEqual(["billing", "operator", "search"]);
  expect(labelled.claims).toEqual(expect.arrayContaining(["available-operator/west", "stays-healthy/east"]));

  const unlabelled = await lastOf(...TENANTS, { label: { clusters: ["east"], remove: ["set"] } });
  expect(unlabelled.holds.east).toEqual([]);
  expect(unlabelled.claims).toEqual(expect.arrayContaining(["withdrawn/east", "selects-billing"]));

  const added = await lastOf(...TENANTS, { addCluster: { clusters: [{ name: "new", count: 2, labels: join.set }] } });
  expect(added.step).toMatchObject({ reaches: ["new-01", "new-02"] });
  expect(added.plan.requires).toContain("cluster-lifecycle");

  const removed = await lastOf(...TENANTS, { removeCluster: { clusters: ["east"] } });
  expect(removed.holds).toEqual({ west: [] });
  expect(removed.claims).toContain("removed/east");
});

test("with LeavePolicies the content must stay", async () => {
  const leaving = rollout("ca/profile.yaml", ["east"], { set: { "spec.stopMatchingBehavior": "LeavePolicies" } });
  const { claims } = await lastOf(leaving, deleteProfile("fleet-ca"));
  expect(claims).toEqual(["deleted/management", "left-fleet-ca/east", "untouched/west", "nothing-destroyed/east"]);
});

test("a change to a Secret that a profile refers to reaches that profile's clusters", async () => {
  const before = [{ makeAuthority: KEY_PAIR }, rollout("ca/profile.yaml", ["east"])];
  const rotated = await lastOf(...before, { makeAuthority: KEY_PAIR });
  expect(rotated.step).toMatchObject({ redeploys: [{ cluster: "east", record: "fleet-ca", features: ["Resources"] }] });
  expect(rotated.claims).toContain("provisioned-fleet-ca/east");

  const denied = await lastOf(...before, { makeAuthority: { ...KEY_PAIR, reaches: [] } });
  expect(denied.claims).toContain("untouched/east");
  expect(denied.warnings).toEqual([expect.stringContaining("this step should fail")]);

  const other = await lastOf(...before, { makeAuthority: { ...KEY_PAIR, secret: { namespace: "a", name: "b" } } });
  expect(other.step).toMatchObject({ reaches: [] });
});

test("a cluster stays not compliant until a step says otherwise", async () => {
  const compliance = [{ clusters: ["west"], record: "operator", is: "not-compliant", because: "denied" }];
  const { step, claims } = await lastOf(...TENANTS, { label: { ...join, compliance } }, deleteProfile("billing"));
  expect(step).toMatchObject({
    compliance: [
      { cluster: "west", record: "operator", is: "not-compliant" },
      { cluster: "west", record: "search", is: "compliant" },
    ],
  });
  expect(claims.filter((id) => id.endsWith("/west"))).toEqual([
    "withdrawn/west",
    "compliance-operator/west",
    "compliance-search/west",
    "nothing-destroyed/west",
  ]);
});

test("an applied Secret's values stay out of the plan", async () => {
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "login" }, data: { word: "c2VzYW1l" } };
  const { plan, secrets } = await planOf({ apply: { clusters: ["east"], objects: [secret] } });
  expect(JSON.stringify(plan)).not.toContain("c2VzYW1l");
  expect([...secrets.values()]).toEqual(["c2VzYW1l"]);
});

test.each<[string, object]>([
  ["give either `file` or `objects`", { apply: { clusters: ["east"] } }],
  ["use a `rollout` step", { apply: { clusters: ["management"], file: "../manifests/addon/pilot.yaml" } }],
  ['unknown cluster "eats"', { delete: { clusters: ["eats"], target: MAP } }],
  ["a patch needs a field", { patch: { clusters: ["east"], target: MAP } }],
  ["both set and removed", { patch: { clusters: ["east"], target: MAP, set: { "data.a": "1" }, remove: ["data.a"] } }],
  [
    "is part of billing/r1",
    { patch: { clusters: ["management"], target: profile("billing"), set: { "spec.tier": 1 } } },
  ],
  ["no earlier step leaves ClusterProfile biling", deleteProfile("biling")],
  ['"west" has no label set', { label: { clusters: ["west"], remove: ["set"] } }],
  ['"east" already has set=shared', { label: { ...join, clusters: ["east"] } }],
  ["so it reaches that cluster too", { label: { ...join, reaches: [] } }],
  ['"west" holds nothing', { delete: { clusters: ["west"], target: MAP, reaches: ["west"] } }],
  ['the name "east" is used twice', { addCluster: { clusters: [{ name: "east" }] } }],
  [
    "does not exist when",
    { addCluster: { clusters: [{ name: "new" }], throughout: [{ ...PODS, clusters: ["new"] }] } },
  ],
  ["needs a `secret` or a `configMap`", { makeAuthority: { clusters: ["east"] } }],
  [
    "lists no `nodes`",
    { makeAuthority: { ...KEY_PAIR, name: "ca", eventually: [{ clusters: ["west"], trusts: "ca" }] } },
  ],
  ["no `makeAuthority` step so far", { expect: { eventually: [{ clusters: ["east"], trusts: "ca" }] } }],
  ["it expects nothing", { expect: {} }],
  ["an absent object has no `count`", { expect: { eventually: [{ ...PODS, absent: true, count: 1 }] } }],
  ["unknown field", { expect: { never: [{ ...PODS, absent: true }] } }],
  ["would be named never-a", { expect: { never: [0, 1].map(() => ({ ...PODS, id: "a" })) } }],
  ['no earlier step is named "later"', { expect: { since: "later", never: [PODS] } }],
  ["needs a `because`", { expect: { compliance: [{ clusters: ["east"], record: "operator", is: "pending" }] } }],
  ["should not hold", { expect: { compliance: [{ clusters: ["west"], record: "operator", is: "compliant" }] } }],
])("refuses: %s", async (message, step) => {
  await expect(planOf(...TENANTS, step)).rejects.toThrow(message);
});

test("a held cluster cannot be moved by its labels", async () => {
  const hold = { hold: { clusters: ["west"], by: "platform-team" } };
  await expect(planOf(...TENANTS, hold, { label: join })).rejects.toThrow("lift the hold first");
});

test("an error gives its line, and absence alone is nothing to prove", async () => {
  const scenario = (tense: string, cluster: string) =>
    fileWith(
      "apiVersion: fleetproof/v1\nkind: Scenario\nname: test\nclusters: [{name: east}]\nsteps:\n  - expect:\n" +
        `      ${tense}:\n        - {clusters: [${cluster}], apiVersion: v1, kind: Pod}\n`,
    );
  await expect(loadPlan(scenario("eventually", "west"))).rejects.toThrow(/input\.yaml:8: unknown cluster "west"/);
  await expect(loadPlan(scenario("never", "east"))).rejects.toThrow("nothing to prove");
});
