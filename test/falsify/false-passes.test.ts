import { describe, expect, test } from "vitest";
import { Evidence } from "../support/evidence.ts";
import { committedRun } from "../support/receipts.ts";

// Each case rearranges a real run's evidence into a run that went wrong, and ends in the right state all the same.

function judged(change) {
  const run = new Evidence(committedRun());
  change(run.records);
  const claims = Object.values(run.judge());
  return Object.fromEntries(claims.map((claim) => [claim.id, `${claim.verdict}: ${claim.observed}`]));
}

const action = (records, step, name) => records.find((record) => record.step === step && record.action === name);
const firstAfter = (records, mark, matches) => records.slice(records.indexOf(mark)).find(matches);
const isProfile = ({ kind }) => kind === "ClusterProfile";
const isSummaryOf = (cluster) => (record) =>
  record.kind === "ClusterSummary" && record.facts.cluster.endsWith(`/${cluster}`);

function insertBefore(records, mark, record) {
  records.splice(records.indexOf(mark), 0, { ...structuredClone(record), t: mark.t });
}

describe.each(["pilot", "widen"])("in the step %s", (step) => {
  test("a revision that reached the management cluster before its approval is not applied as approved", () => {
    const claims = judged((records) => {
      const approved = action(records, step, "approved");
      insertBefore(records, approved, firstAfter(records, approved, isProfile));
    });
    expect(claims[`${step}/applied`]).toBe("fail: ClusterProfile addon was written before the approval");
  });

  test("nor is one that overwrote content which nobody approved", () => {
    const claims = judged((records) => {
      const applied = firstAfter(records, action(records, step, "approved"), isProfile);
      insertBefore(records, applied, { ...applied, facts: { ...applied.facts, spec: "sha256:other" } });
    });
    expect(claims[`${step}/applied`]).toBe("fail: ClusterProfile addon was given content that nobody approved");
  });
});

test("a change to the status of the earlier revision, before the approval, is no write", () => {
  const claims = judged((records) => {
    const approved = action(records, "widen", "approved");
    insertBefore(records, approved, records.slice(0, records.indexOf(approved)).findLast(isProfile));
  });
  expect(claims["widen/applied"]).toMatch(/^pass/);
});

test("a cluster is not untouched while Sveltos has begun a deploy there and has yet to write", () => {
  const claims = judged((records) => {
    const end = records.find(({ type, step }) => type === "step-end" && step === "widen");
    const summary = records.slice(0, records.indexOf(end)).findLast(isSummaryOf("pilot"));
    const features = { Helm: { status: "Provisioning", hash: "another" } };
    insertBefore(records, end, { ...summary, facts: { ...summary.facts, features } });
  });
  expect(claims["widen/untouched/pilot"]).toMatch(/^inconclusive: no write yet, but Sveltos has begun to deploy Helm/);
});

test("a hash that Sveltos cleared well before the drift was flagged is no answer to the flag", () => {
  const claims = judged((records) => {
    const drifted = records.find(({ action, cluster }) => action === "drifted" && cluster === "pilot");
    const later = records.slice(records.indexOf(drifted));
    const cleared = later.filter((record) => isSummaryOf("pilot")(record) && !record.facts.features.Helm.hash);
    const start = records.findIndex(({ name }) => name === "step:drift") + 1;
    for (const record of records.slice(start)) record.t += 10_000;
    records.splice(start, 0, { ...structuredClone(cleared[0]), t: records[start - 1].t });
    for (const { facts } of cleared) facts.features.Helm.hash = "kept";
  });
  expect(claims["drift/reported/pilot"]).toMatch(
    /^inconclusive: the drift was flagged, but Sveltos has not taken it up/,
  );
  expect(claims["drift/reported/second"]).toMatch(/^pass/);
});

test("a profile's match counts only once Sveltos has been seen to read that revision", () => {
  const claims = judged((records) => {
    const { specDigest } = action(records, "pilot", "validated").data;
    for (const { kind, facts } of records) if (kind === "ClusterSummary") facts.spec = specDigest;
  });
  expect(claims["pilot/selects"]).toMatch(/^pass/);
  expect(claims["widen/selects"]).toMatch(/^inconclusive: no ClusterSummary has taken this revision/);
});
