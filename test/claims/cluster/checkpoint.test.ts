import { expect, test } from "vitest";
import { verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("rollback-and-hold");

/** Changes what the last version of an object was by the closing checkpoint. */
const closingWith = (values: object, edit: (entry) => void) =>
  verdictsIf((run) => {
    edit(run.latest("closing", values));
    run.timeOut("closing");
  });

test("a record that selects a cluster outside the plan leaves the fleet unaccounted for", () => {
  const verdicts = closingWith({ kind: "ClusterProfile" }, ({ facts }) => facts.selects.push("fleet/stranger"));
  expect(verdicts).toMatchObject({ "closing/accounted": "fail", "closing/revision/prod-a": "pass" });
});

test("a cluster on another spec does not have its revision", () => {
  const summary = { kind: "ClusterSummary", name: "addon-east-sveltos-prod-a" };
  expect(closingWith(summary, ({ facts }) => Object.assign(facts, { spec: "sha256:other" }))).toMatchObject({
    "closing/revision/prod-a": "fail",
    "closing/revision/prod-b": "pass",
    "closing/accounted": "fail",
  });
});

test("the value must be in the Helm release", () => {
  const verdicts = verdictsIf((run) => {
    for (const { facts } of run.all({ cluster: "prod-a", kind: "Release" })) facts.values["background.replicas"] = 2;
    run.timeOut("closing");
  });
  expect(verdicts).toMatchObject({ "closing/value/prod-a": "fail", "closing/value/prod-b": "pass" });
});

test("the value must be in the live object too", () => {
  const deployment = { cluster: "prod-a", kind: "Deployment", name: "background" };
  const verdicts = closingWith(deployment, ({ fields }) => Object.assign(fields, { "spec.replicas": 2 }));
  expect(verdicts).toMatchObject({ "closing/value/prod-a": "fail", "closing/value/prod-b": "pass" });
});

test("a write between two steps counts against the checkpoint", () => {
  const verdicts = verdictsIf((run) => {
    const [phase] = run.all({ type: "phase", name: "step:closing" });
    run.insertBefore(phase, run.latest("closing", { cluster: "prod-a", actor: "sveltos" }));
  });
  expect(verdicts).toMatchObject({ "closing/untouched/prod-a": "fail", "closing/untouched/prod-b": "pass" });
});
