import { expect, test } from "vitest";
import { History } from "../../harness/evidence/history.ts";
import { judge } from "../../harness/judge/judge.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { committedRun } from "../support/receipts.ts";

const real = readRun(committedRun());

/** Judges a real run's evidence after a change. Barriers are made to count right, unless the change is a loss. */
function verdictsAfter(change, { isLoss = false } = {}) {
  const copy = structuredClone(real.records);
  const history = new History();
  const counts = new Map<string, number>();
  for (const [index, record] of (change(copy) ?? copy).entries()) {
    if (record.type === "object" || record.type === "write")
      counts.set(record.cluster, (counts.get(record.cluster) ?? 0) + 1);
    if (record.type === "barrier" && !isLoss) record.count = counts.get(record.cluster) ?? 0;
    history.append({ ...record, seq: index + 1 });
  }
  return Object.fromEntries(judge(real.plan, history).map(({ id, verdict }) => [id, verdict]));
}

const endOf = (records, step: string) => records.find((record) => record.type === "step-end" && record.step === step);
const timedOut = (records, step: string) => void Object.assign(endOf(records, step), { outcome: "timeout" });
const versions = (records, cluster: string, kind: string) =>
  records.filter((one) => one.type === "object" && one.cluster === cluster && one.kind === kind);

test("the real run passes every claim", () => {
  expect(new Set(Object.values(verdictsAfter(() => undefined)))).toEqual(new Set(["pass"]));
});

test("evidence cut short anywhere passes no claim of an unfinished step, and fails none", () => {
  const last = real.records.indexOf(endOf(real.records, "drift"));
  for (let length = 0; length <= last; length += 3) {
    const kept = real.records.slice(0, length);
    for (const [id, verdict] of Object.entries(verdictsAfter(() => structuredClone(kept)))) {
      expect(verdict, `${id} after ${length} records`).toBe(endOf(kept, id.split("/")[0]) ? "pass" : "inconclusive");
    }
  }
});

test("a lost record makes claims about its cluster inconclusive", () => {
  const lose = (records) =>
    records.toSpliced(
      records.findIndex(({ type, cluster }) => type === "write" && cluster === "pilot"),
      1,
    );
  expect(verdictsAfter(lose, { isLoss: true })).toMatchObject({
    "pilot/available/pilot": "inconclusive",
    "widen/untouched/pilot": "inconclusive",
    "pilot/untouched/second": "pass",
  });
});

test("a window shorter than Sveltos's timer shows nothing to be untouched", () => {
  const verdicts = verdictsAfter((records) => {
    const began = records.find(({ action }) => action === "began");
    for (const record of records)
      if (record.type === "barrier" && record.seq < endOf(records, "pilot").seq) record.since = began.t + 11_999;
  });
  expect(verdicts).toMatchObject({ "pilot/untouched/second": "inconclusive", "pilot/available/pilot": "pass" });
});

test("a timeout fails a claim only on a healthy rig", () => {
  const neverReady = (faults: string[]) => (records) => {
    for (const { facts } of versions(records, "pilot", "Deployment")) facts.available = 0;
    Object.assign(endOf(records, "pilot"), { outcome: "timeout", faults });
  };
  expect(verdictsAfter(neverReady([]))["pilot/available/pilot"]).toBe("fail");
  expect(verdictsAfter(neverReady(["etcd is not healthy"]))["pilot/available/pilot"]).toBe("inconclusive");
});

test("Provisioned is not enough: the release must hold the planned values", () => {
  const verdicts = verdictsAfter((records) => {
    for (const { facts } of versions(records, "pilot", "Release")) facts.values["admission.replicas"] = "3";
    timedOut(records, "pilot");
  });
  expect(verdicts).toMatchObject({ "pilot/provisioned/pilot": "pass", "pilot/release/pilot": "fail" });
});

test("Provisioned for another spec does not count", () => {
  const verdicts = verdictsAfter((records) => {
    const summaries = versions(records, "management", "ClusterSummary");
    for (const { facts } of summaries) facts.spec = summaries[0].facts.spec;
    timedOut(records, "widen");
  });
  expect(verdicts["widen/provisioned/second"]).toBe("fail");
});

test("drift that was undone without a report is not repaired", () => {
  const verdicts = verdictsAfter((records) => {
    for (const { facts } of versions(records, "pilot", "ResourceSummary")) facts.changed = [];
    timedOut(records, "drift");
  });
  expect(verdicts).toMatchObject({
    "drift/landed/pilot": "pass",
    "drift/restored/pilot": "fail",
    "drift/restored/second": "pass",
  });
});
