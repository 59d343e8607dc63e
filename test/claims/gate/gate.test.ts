import { describe, expect, test } from "vitest";
import { type Evidence, verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("env-rollout");
const background = (cluster: string) => ({ cluster, kind: "Deployment", name: "background" });

describe("a gate", () => {
  test("opens in the real run", () => {
    expect(new Set(Object.values(verdictsIf(() => undefined)))).toEqual(new Set(["pass"]));
  });

  test("fails when health comes after the deadline, and unlocks nothing", () => {
    const late = verdictsIf((run) => Object.assign(run.step("wave-1").gate, { deadlineMs: 1 }));
    expect(late).toMatchObject({ "wave-1/gate": "fail", "wave-2/unlocked": "fail" });
  });

  test.each<[string, (run: Evidence) => void]>([
    ["a component was unhealthy", (run) => run.timeOut("wave-1", ["etcd is not healthy"])],
    ["events were lost", (run) => run.loseEvents("wave-1", "pilot")],
  ])("is not failed by a missed deadline if %s", (_, doubt) => {
    const late = verdictsIf((run) => {
      run.step("wave-1").gate.deadlineMs = 1;
      doubt(run);
    });
    expect(late["wave-1/gate"]).toBe("inconclusive");
  });

  test("is not passed by a soak that was cut short", () => {
    const unsoaked = verdictsIf((run) => Object.assign(run.step("wave-1").gate, { soakMs: 3_600_000 }));
    expect(unsoaked).toMatchObject({ "wave-1/gate": "inconclusive", "wave-2/unlocked": "fail" });
  });

  test("begins its soak again when a workload flaps", () => {
    const flapping = verdictsIf((run) => {
      const healthy = run.latest("wave-1", background("pilot"));
      run.insertBefore(run.end("wave-1"), { ...healthy, facts: { ...healthy.facts, available: 1 } }, healthy);
    });
    expect(flapping).toMatchObject({ "wave-1/available/pilot": "pass", "wave-1/gate": "inconclusive" });
  });

  test("must be seen to open, however healthy its targets", () => {
    const unopened = verdictsIf((run) => run.remove(run.action("wave-1", "gate-opened")));
    expect(unopened).toMatchObject({ "wave-1/gate": "inconclusive", "wave-2/unlocked": "fail" });
  });
});

describe("a wave", () => {
  test("that was approved before the last gate opened is not unlocked", () => {
    const hasty = verdictsIf((run) => {
      const approval = run.action("wave-3", "approved");
      run.remove(approval);
      run.insertBefore(run.action("wave-2", "gate-opened"), approval);
    });
    expect(hasty["wave-3/unlocked"]).toBe("fail");
  });

  test("that writes to a later wave's cluster fails on that cluster alone", () => {
    const early = verdictsIf((run) => {
      const [write] = run.during("wave-3", { cluster: "prod-a", actor: "sveltos", resource: "deployments" });
      run.insertBefore(run.action("wave-2", "gate-opened"), write);
    });
    expect(early).toMatchObject({ "wave-2/untouched/prod-a": "fail", "wave-2/untouched/prod-b": "pass" });
  });
});

describe("a failure budget", () => {
  const withUnhealthy = (clusters: string[], failureBudget: number, edit = (_: Evidence): void => undefined) =>
    verdictsIf((run) => {
      const opened = run.action("wave-3", "gate-opened");
      const barriers = run.during("wave-3", { type: "barrier" }).filter(({ seq }) => seq < opened.seq);
      // The deadline falls after all that became healthy, and the evidence is complete up to it.
      const deadline = Math.min(...barriers.slice(-5).map(({ since }) => since));
      const deadlineMs = deadline - run.action("wave-3", "began").t;
      Object.assign(run.step("wave-3").gate, { failureBudget, deadlineMs, soakMs: 0 });
      for (const cluster of clusters)
        for (const { facts } of run.during("wave-3", background(cluster))) facts.available = 0;
      edit(run);
    });

  test("counts a failure that it allows", () => {
    expect(withUnhealthy(["prod-b"], 1)).toMatchObject({
      "wave-3/gate": "pass",
      "wave-3/passes-or-counted/prod-a": "pass",
      "wave-3/passes-or-counted/prod-b": "pass",
    });
  });

  test.each([
    [["prod-b"], 0],
    [["prod-a", "prod-b"], 1],
  ])("is exceeded by %j where it is %i, although the harness opened the gate", (clusters, budget) => {
    expect(withUnhealthy(clusters, budget)["wave-3/gate"]).toBe("fail");
  });

  test("never lets every target fail", () => {
    const verdicts = withUnhealthy(["prod-a", "prod-b"], 2, (run) => run.timeOut("wave-3"));
    expect(verdicts["wave-3/gate"]).toBe("fail");
  });

  test("excuses no failure unless the gate opened", () => {
    const verdicts = withUnhealthy(["prod-b"], 1, (run) => {
      run.remove(run.action("wave-3", "gate-opened"));
      run.timeOut("wave-3");
    });
    expect(verdicts).toMatchObject({
      "wave-3/passes-or-counted/prod-a": "pass",
      "wave-3/passes-or-counted/prod-b": "fail",
    });
  });
});
