import { describe, expect, test } from "vitest";
import { Evidence, verdictsOf } from "../support/evidence.ts";
import { committedRun } from "../support/receipts.ts";

const verdictsIf = verdictsOf("pilot-then-widen");

test("the real run passes every claim", () => {
  expect(new Set(Object.values(verdictsIf(() => undefined)))).toEqual(new Set(["pass"]));
});

test("evidence cut short anywhere passes no claim of an unfinished step, and fails none", () => {
  const run = new Evidence(committedRun());
  const whole = run.records;
  const last = whole.indexOf(run.end("drift"));
  for (let length = 0; length <= last; length += 3) {
    run.records = whole.slice(0, length);
    const ended = run.records.filter(({ type }) => type === "step-end").map(({ step }) => step);
    for (const { id, step, verdict } of Object.values(run.judge()))
      expect(verdict, `${id} after ${length} entries`).toBe(ended.includes(step) ? "pass" : "inconclusive");
  }
});

test("a lost entry makes claims about its cluster inconclusive", () => {
  const verdicts = verdictsIf((run) => run.remove(run.all({ type: "write", cluster: "pilot" })[0]), { recount: false });
  expect(verdicts).toMatchObject({
    "pilot/available/pilot": "inconclusive",
    "widen/untouched/pilot": "inconclusive",
    "pilot/untouched/second": "pass",
  });
});

describe("lost events of one kind", () => {
  const lose = (run: Evidence, mark, kind: string, { closed = true } = {}) => {
    const watch = { type: "watch", cluster: "pilot", kind };
    run.insertBefore(
      mark,
      { ...watch, state: "gap", reason: "too old" },
      ...(closed ? [{ ...watch, state: "synced" }] : []),
    );
  };

  test("leave in doubt only the claims that read that kind, there and then", () => {
    expect(verdictsIf((run) => lose(run, run.end("widen"), "Widget.example.test"))).toMatchObject({
      "pilot/nothing-destroyed/pilot": "pass",
      "widen/nothing-destroyed/pilot": "inconclusive",
      "widen/untouched/pilot": "inconclusive",
      "widen/nothing-destroyed/second": "pass",
      "drift/landed/pilot": "pass",
    });
    expect(verdictsIf((run) => lose(run, run.end("pilot"), "Deployment.apps"))).toMatchObject({
      "pilot/available/pilot": "inconclusive",
      "pilot/provisioned/pilot": "pass",
      "pilot/release/pilot": "pass",
    });
  });

  test("do not matter before the first step, if the kind was listed again", () => {
    const early = (closed: boolean) =>
      verdictsIf((run) => {
        const [first] = run.all({ type: "phase", name: `step:${run.plan.steps[0].name}` });
        lose(run, first, "Deployment.apps", { closed });
      });
    expect(new Set(Object.values(early(true)))).toEqual(new Set(["pass"]));
    expect(early(false)["pilot/available/pilot"]).toBe("inconclusive");
  });

  test("turn a timeout into no verdict, if the claim waited for that kind", () => {
    const neverReady = (kind: string) =>
      verdictsIf((run) => {
        for (const { facts } of run.all({ cluster: "pilot", kind: "Deployment" })) facts.available = 0;
        run.timeOut("pilot");
        lose(run, run.end("pilot"), kind);
      })["pilot/available/pilot"];
    expect([neverReady("Deployment.apps"), neverReady("Widget.example.test")]).toEqual(["inconclusive", "fail"]);
  });

  test("do not excuse an object of another kind that was made again", () => {
    const verdicts = verdictsIf((run) => {
      const last = run.latest("widen", { cluster: "pilot", kind: "Deployment", namespace: "addon" });
      run.insertBefore(run.end("widen"), { ...last, change: "added", uid: "another" });
      lose(run, run.end("widen"), "Widget.example.test");
    });
    expect(verdicts["widen/nothing-destroyed/pilot"]).toBe("fail");
  });
});

test("a window shorter than Sveltos's timer shows nothing to be untouched", () => {
  const verdicts = verdictsIf((run) => {
    for (const barrier of run.during("pilot", { type: "barrier" }))
      barrier.since = run.action("pilot", "began").t + 11_999;
  });
  expect(verdicts).toMatchObject({ "pilot/untouched/second": "inconclusive", "pilot/available/pilot": "pass" });
});

test("a timeout fails a claim only if all components were healthy", () => {
  const neverReady = (faults: string[]) =>
    verdictsIf((run) => {
      for (const { facts } of run.all({ cluster: "pilot", kind: "Deployment" })) facts.available = 0;
      run.timeOut("pilot", faults);
    });
  expect(neverReady([])["pilot/available/pilot"]).toBe("fail");
  expect(neverReady(["etcd is not healthy"])["pilot/available/pilot"]).toBe("inconclusive");
});

test("Provisioned is not enough: the release must have the planned values", () => {
  const verdicts = verdictsIf((run) => {
    for (const { facts } of run.all({ cluster: "pilot", kind: "Release" })) facts.values["admission.replicas"] = "3";
    run.timeOut("pilot");
  });
  expect(verdicts).toMatchObject({ "pilot/provisioned/pilot": "pass", "pilot/release/pilot": "fail" });
});

test("Provisioned for another spec does not count", () => {
  const verdicts = verdictsIf((run) => {
    const summaries = run.all({ type: "object", kind: "ClusterSummary" });
    for (const { facts } of summaries) facts.spec = summaries[0].facts.spec;
    run.timeOut("widen");
  });
  expect(verdicts["widen/provisioned/second"]).toBe("fail");
});

test("drift that was undone without a report is not repaired", () => {
  const verdicts = verdictsIf((run) => {
    for (const { facts } of run.all({ cluster: "pilot", kind: "ResourceSummary" })) facts.changed = [];
    run.timeOut("drift");
  });
  expect(verdicts).toMatchObject({
    "drift/landed/pilot": "pass",
    "drift/restored/pilot": "fail",
    "drift/restored/second": "pass",
  });
});
