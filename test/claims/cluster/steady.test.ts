import { expect, test } from "vitest";
import { Evidence } from "../../support/evidence.ts";
import { committedRun } from "../../support/receipts.ts";

const CLAIM = "pilot/available/pilot";

/** Judges the real run as if images had run, and its workload had lost its pod so often and then stayed up so long. */
function judged({ lapses = 0, upMs = 60_000, isReal = true }) {
  const run = new Evidence(committedRun());
  if (isReal) run.remove(...run.all({ type: "component", name: "node-agent" }));
  const admission = { type: "object", cluster: "pilot", kind: "Deployment", name: "admission" };
  const up = run.latest("pilot", admission);
  const down = { ...up, facts: { ...up.facts, available: 0 } };
  const barrier = run.latest("pilot", { type: "barrier", cluster: "pilot" });
  const next = run.records[run.records.indexOf(up) + 1];
  for (let count = 0; count < lapses; count++) run.insertBefore(next, down, up);
  for (const entry of run.during("pilot", { type: "object" }))
    entry.t = barrier.since - (entry.name === admission.name ? upMs : 60_000);
  return { claim: run.judge()[CLAIM], replicas: up.facts.wanted };
}

test("a workload that keeps losing its pods fails, although it is available at the end", () => {
  const { replicas } = judged({});
  expect(judged({ lapses: replicas + 1 }).claim.verdict).toBe("pass");
  expect(judged({ lapses: replicas + 2 }).claim).toMatchObject({
    verdict: "fail",
    observed: expect.stringContaining("crash loop"),
  });
});

test.each([
  [{ upMs: 3000 }, "inconclusive"],
  [{ upMs: 13_000 }, "pass"],
  [{ upMs: 13_000, lapses: 1 }, "inconclusive"],
  [{ upMs: 3000, isReal: false }, "pass"],
])("where images run, it must be seen to stay up: %j", (run, verdict) => {
  expect(judged(run).claim.verdict).toBe(verdict);
});
