import { describe, expect, test } from "vitest";
import { type Evidence, verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("rollback-and-hold");
const writeToHeld = (run: Evidence) => run.latest("roll-back", { cluster: "prod-c", actor: "sveltos" });

test("a rollback must publish the very artifact of the earlier revision", () => {
  const inexact = verdictsIf((run) => {
    run.action("roll-back", "published").data.ociDigest = `sha256:${"0".repeat(64)}`;
  });
  expect(inexact["roll-back/returns-exactly"]).toBe("fail");
});

describe("a hold", () => {
  test("is placed only by the declared team", () => {
    const byAnother = verdictsIf((run) => Object.assign(run.action("hold", "hold").data, { by: "another-team" }));
    expect(byAnother["hold/placed"]).toBe("fail");
    expect(verdictsIf((run) => run.remove(run.action("hold", "hold")))["hold/placed"]).toBe("inconclusive");
  });

  test("is broken by one write, in the step that has it", () => {
    const verdicts = verdictsIf((run) => run.insertBefore(run.end("advance-east"), writeToHeld(run)));
    expect(verdicts).toMatchObject({
      "hold/held/prod-c": "pass",
      "advance-east/held/prod-c": "fail",
      "closing/held/prod-c": "pass",
    });
  });

  test("is broken by another spec, even one that is taken back", () => {
    const verdicts = verdictsIf((run) => {
      const summary = run.latest("hold", { kind: "ClusterSummary", name: "addon-west-sveltos-prod-c" });
      const moved = { ...summary, facts: { ...summary.facts, spec: "sha256:other" } };
      run.insertBefore(run.end("advance-east"), moved, summary);
    });
    expect(verdicts["advance-east/held/prod-c"]).toBe("fail");
  });

  test("is not shown where events were lost", () => {
    const verdicts = verdictsIf((run) => run.loseEvents("advance-east", "prod-c"));
    expect(verdicts).toMatchObject({ "hold/held/prod-c": "pass", "advance-east/held/prod-c": "inconclusive" });
  });
});

describe("lifting a hold", () => {
  /** Makes the step after the hold lift it. */
  const liftedBy = (by: string) =>
    verdictsIf((run) => {
      const lift = { ...run.step("hold"), kind: "lift-hold", name: "advance-east" };
      run.plan.steps[run.plan.steps.indexOf(run.step("advance-east"))] = lift;
      const action = { type: "action", step: lift.name, action: "lift-hold", data: { clusters: lift.clusters, by } };
      run.insertBefore(run.end(lift.name), action);
    });

  test("ends it", () => {
    const verdicts = liftedBy("on-call");
    expect(verdicts["advance-east/lifted"]).toBe("pass");
    expect(verdicts).not.toHaveProperty(["closing/held/prod-c"]);
  });

  test("is for the declared team alone", () => {
    expect(liftedBy("another-team")["advance-east/lifted"]).toBe("fail");
  });
});
