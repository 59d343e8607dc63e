import { expect, test } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { refuseWrongVersionLabel, VERSION_LABEL } from "../../harness/sveltos/version-label.ts";
import { variantOf } from "../support/run.ts";

const labelled = (name: string, version: string) => ({ name, labels: { [VERSION_LABEL]: version } });
const CLUSTERS = [labelled("new", "v1.34.3"), labelled("old", "v1.33.1")];
const rollout = {
  file: "../manifests/known-faults/three-replicas.yaml",
  set: {
    "spec.clusterSelector": { matchExpressions: [{ key: VERSION_LABEL, operator: "NotIn", values: ["v1.33.1"] }] },
  },
  approval: { by: "platform-team" },
  reaches: ["new"],
};

function plan(clusters: object[], ...later: object[]) {
  const file = "scenarios/versions.json";
  const scenario = {
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "versions",
    charts: ["../manifests/charts/web"],
    clusters,
  };
  return loadPlan(variantOf(file, { [file]: JSON.stringify({ ...scenario, steps: [{ rollout }, ...later] }) }));
}

test("a selector on the version is planned by the labels that the scenario declares", async () => {
  const planned = await plan(CLUSTERS, { addCluster: { clusters: [labelled("late", "v1.34.3")] } });
  expect(planned.warnings).toEqual([]);
  expect(planned.plan.steps.map(({ reaches }) => reaches)).toEqual([["new"], ["late"]]);
});

test("it is refused if a cluster declares none, also one that is added later", async () => {
  await expect(plan([...CLUSTERS, { name: "bare" }])).rejects.toThrow(/versions.json:1: .*give "bare" that label/);
  await expect(plan(CLUSTERS, { addCluster: { clusters: [{ name: "late" }] } })).rejects.toThrow(
    'give "late" that label',
  );
});

test.each([{ set: { [VERSION_LABEL]: "v1.34.3" } }, { remove: [VERSION_LABEL] }])("no step can %j", async (change) => {
  await expect(plan(CLUSTERS, { label: { clusters: ["old"], ...change } })).rejects.toThrow("cannot be changed");
});

test("a declared version that is not the cluster's is refused, with the right one", () => {
  const registered = { metadata: labelled("one", "v1.34.3") };
  expect(() => refuseWrongVersionLabel(labelled("one", "v1.33.1"), registered)).toThrow(/"one".*v1.33.1.*to v1.34.3/);
  for (const spec of [labelled("one", "v1.34.3"), { name: "one", labels: {} }])
    expect(() => refuseWrongVersionLabel(spec, registered)).not.toThrow();
});
