import { describe, expect, test } from "vitest";
import { BASE, planOf, record, refusalOf, rollout } from "../../support/environments.ts";

const installed = [rollout("staging"), rollout("prod")];
const changed = [...installed, rollout("staging", { change: "more" })];
const promote = rollout("prod", { change: "more", from: "staging" });
const valuesOf = (revision) => revision.deploys.releases[0].values;

describe("a record", () => {
  test("is its base with its variant's departures", async () => {
    const records = [record("staging"), record("prod", { values: { "admission.replicas": 3 } })];
    const [staging, prod] = (await planOf(installed, { records })).revisions;
    expect(prod.profile.name).toBe("addon-prod");
    expect(valuesOf(staging)).toEqual({ "background.replicas": 1 });
    expect(valuesOf(prod)).toEqual({ "background.replicas": 1, "admission.replicas": 3 });
  });

  test("names a revision by number and digest, which comments and line ends do not change", async () => {
    const { revisions } = await planOf(changed);
    const again = await planOf(changed, { base: `# A remark\n${BASE}`.replaceAll("\n", "\r\n") });
    expect(revisions.map(({ name }) => name)).toEqual(
      [1, 1, 2].map((number, index) => `r${number}-${revisions[index].digest.slice("sha256:".length).slice(0, 12)}`),
    );
    expect(again.revisions.map(({ digest }) => digest)).toEqual(revisions.map(({ digest }) => digest));
  });

  test("that is named after a profile with dots can be named by a later step", async () => {
    const first = { rollout: { file: "base.yaml", approval: { by: "ops" }, reaches: ["staging"] } };
    const later = { rollout: { record: "addon.v2", change: "more", approval: { by: "ops" }, reaches: ["staging"] } };
    const base = BASE.replace("  name: addon", "  name: addon.v2");
    const { revisions } = await planOf([first, later], { base, records: undefined });
    expect(revisions.map(({ record }) => record)).toEqual(["addon.v2", "addon.v2"]);
  });

  test("picks one of its base's profiles", async () => {
    const base = `${BASE.replace("replicas: 1", "replicas: 7").replace("  name: addon", "  name: other")}---\n${BASE}`;
    const plan = await planOf([rollout("staging")], { base, records: [{ ...record("staging"), profile: "other" }] });
    expect(valuesOf(plan.revisions[0])).toEqual({ "background.replicas": 7 });
  });

  test("returns to the very bytes of an earlier revision, under a new number", async () => {
    const [first, , second, back] = (await planOf([...changed, rollout("staging", { revision: 1 })])).revisions;
    expect(back).toMatchObject({ number: 3, digest: first.digest, ociDigest: first.ociDigest, previous: second.id });
    expect(back.origin).toEqual({ returnsTo: first.id });
  });

  test("quotes a Helm value that Helm would read as another type", async () => {
    const plan = await planOf([rollout("staging", { values: { mode: "on", 'labels["a.b/c"]': "1" } })]);
    expect(plan.revisions[0].objects[0].spec.helmCharts[0].values).toContain('mode: "on"');
    expect(valuesOf(plan.revisions[0])).toMatchObject({ mode: "on", 'labels["a.b/c"]': "1" });
  });
});

describe("a promotion", () => {
  test("carries the one change, and keeps the target's departures", async () => {
    const records = [record("staging"), record("prod", { values: { "admission.replicas": 3 } })];
    const [, , source, promoted] = (await planOf([...changed, promote], { records })).revisions;
    expect(promoted.changed).toEqual(["spec.helmCharts[0].values.background.replicas"]);
    expect(promoted.origin).toEqual({ change: "more", promotedFrom: source.id });
    expect(valuesOf(promoted)).toEqual({ "background.replicas": 2, "admission.replicas": 3 });
  });

  test("rests on the source's latest revision", async () => {
    const plan = await planOf([...changed, rollout("staging", { values: { "reports.replicas": 2 } }), promote]);
    expect(plan.revisions.at(-1).origin.promotedFrom).toMatch(/^staging\/r3-/);
    expect(valuesOf(plan.revisions.at(-1))).toEqual({ "background.replicas": 2 });
  });

  test.each([
    ["rolled back", { revision: 1 }],
    ["overwritten", { values: { "background.replicas": 5 } }],
  ])("is refused once the source has %s the change", async (_, undo) => {
    expect(await refusalOf([...changed, rollout("staging", undo), promote])).toMatch(
      /staging\/r3-\w+ no longer has the change "more"/,
    );
  });

  test("is refused once the source has put back what the change removed", async () => {
    const changes = { more: { remove: ["spec.syncMode"] } };
    const undo = rollout("staging", { set: { "spec.syncMode": "ContinuousWithDriftDetection" } });
    expect(await refusalOf([...changed, undo, promote], { changes })).toContain("no longer has the change");
  });
});

test.each([
  [[rollout("stagin", { reaches: ["staging"] })], /unknown record "stagin".*staging/],
  [[rollout("staging", { change: "mor" })], /unknown change "mor".*more/],
  [[...installed, promote], /no earlier step makes the change "more" to record "staging"/],
  [[...changed, rollout("prod", { from: "staging" })], /`from` needs the `change`/],
  [[...changed, rollout("staging", { change: "more", from: "staging" })], /from another record/],
  [[...changed, rollout("prod", { ...promote.rollout, values: { a: 1 } })], /the reviewed change alone/],
  [[...changed, rollout("staging", { change: "more" })], /nothing to roll out/],
  [[...changed, rollout("staging", { revision: 3 })], /has no revision 3 yet/],
  [[...changed, rollout("staging", { revision: 1, change: "more" })], /is exact, so it takes no change/],
  [[rollout("staging", { file: "base.yaml" })], /`file` or `record`, not both/],
  [[rollout("staging", { profile: "addon" })], /`profile` goes with `file`/],
  [[rollout("staging", { remove: ["spec.tier"] })], /has no spec.tier to remove/],
  [[rollout("staging", { set: { "spec.helmCharts[0].values.a": 1 } })], /set a Helm value with `values`/],
  [[rollout("staging", { set: { "spec.syncMode": "Sometimes" } })], /syncMode/],
  [[rollout("staging", { set: { kind: "ConfigMap" } })], /no ClusterProfile or Profile/],
  [[rollout("staging", { values: { "background.replicas.a": 1 } })], /cannot set the value background.replicas.a/],
  [[rollout("staging", { values: { a: 1 }, release: "adon" })], /has no release "adon".*addon/],
  [[rollout("staging", { release: "addon" })], /whose `values` to set/],
  [[rollout("staging", { set: { "spec.helmCharts[0].values": "a: [" }, values: { a: 1 } })], /not valid YAML/],
  [[rollout("staging", { set: { "spec.helmCharts[0].values": "a: {{ 1 }}" }, values: { a: 1 } })], /are a template/],
  [[rollout("staging"), rollout("prod", { set: { "metadata.name": "addon-staging" } })], /a record has one profile/],
])("bad input %# is refused with its line: $1", async (steps, cause) => {
  const refusal = await refusalOf(steps);
  expect(refusal).toMatch(cause);
  expect(refusal).toMatch(/scenario\.yaml:\d+/);
});
