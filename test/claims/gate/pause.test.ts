import { describe, expect, test } from "vitest";
import { verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("pause-on-failure");

describe("a pause", () => {
  test("must have the cause that the scenario names", () => {
    const verdicts = verdictsIf((run) => Object.assign(run.step("staging").gate.pausesOn, { cause: "webhook" }));
    expect(verdicts["staging/fails/staging-b"]).toBe("inconclusive");
  });

  test("must be on the cluster that the scenario names", () => {
    const verdicts = verdictsIf((run) => {
      Object.assign(run.step("staging").gate, { deadlineMs: 3_600_000, soakMs: 0 }).pausesOn.clusters = ["staging-a"];
    });
    expect(verdicts).toMatchObject({ "staging/fails/staging-a": "fail", "staging/paused": "inconclusive" });
  });

  test("fails if the gate opened", () => {
    const verdicts = verdictsIf((run) => Object.assign(run.action("staging", "gate-shut"), { action: "gate-opened" }));
    expect(verdicts["staging/paused"]).toBe("fail");
  });

  test("allows no approval", () => {
    const verdicts = verdictsIf((run) =>
      run.insertBefore(run.action("remove-quota", "began"), run.action("production", "approved")),
    );
    expect(verdicts).toMatchObject({
      "staging/nothing-approved": "pass",
      "remove-quota/nothing-approved": "fail",
      "production/unlocked": "fail",
    });
  });

  test("allows no change to another record's profile", () => {
    const verdicts = verdictsIf((run) => {
      const profile = run.latest("staging", { kind: "ClusterProfile", name: "addon-production" });
      run.insertBefore(run.end("remove-quota"), { ...profile, facts: { ...profile.facts, spec: "sha256:other" } });
    });
    expect(verdicts).toMatchObject({ "staging/nothing-approved": "pass", "remove-quota/nothing-approved": "fail" });
  });

  test("allows no write to a later wave's cluster, in any of its steps", () => {
    const verdicts = verdictsIf((run) =>
      run.insertBefore(run.action("remove-quota", "began"), run.all({ cluster: "prod", actor: "sveltos" }).at(-1)),
    );
    expect(verdicts["resume/unwritten-while-paused/prod"]).toBe("fail");
  });
});

describe("a resume", () => {
  const background = { cluster: "staging-b", kind: "Deployment", name: "background" };

  test("fails if the failed cluster does not recover, and unlocks nothing", () => {
    const verdicts = verdictsIf((run) => {
      run.latest("resume", background).facts.available = 1;
      run.timeOut("resume");
    });
    expect(verdicts).toMatchObject({
      "resume/recovered/staging-b": "fail",
      "resume/gate": "fail",
      "production/unlocked": "fail",
    });
  });

  test("has a deadline of its own", () => {
    const verdicts = verdictsIf((run) => {
      run.step("resume").deadlineMs = 1;
      const recovery = run.latest("resume", background);
      run.remove(recovery);
      run.insertBefore(run.action("resume", "gate-opened"), recovery);
    });
    expect(verdicts).toMatchObject({ "resume/recovered/staging-b": "pass", "resume/gate": "fail" });
  });

  test("is inconclusive if events of the failed cluster were lost", () => {
    expect(verdictsIf((run) => run.loseEvents("resume", "staging-b"))).toMatchObject({
      "resume/recovered/staging-b": "inconclusive",
      "resume/gate": "inconclusive",
    });
  });
});
