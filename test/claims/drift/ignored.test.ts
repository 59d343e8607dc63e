import { expect, test } from "vitest";
import { caseNamed } from "../../support/cases.ts";
import { Evidence } from "../../support/evidence.ts";

function ignored(edit: (run: Evidence) => unknown) {
  const run = new Evidence(caseNamed("excluded-drift").directory);
  edit(run);
  run.timeOut("scale");
  return run.judge()["scale/ignored/east"];
}

/** The target is marked driftDetectionIgnore, so the agent never owes it a baseline. */
const marked = (answered: boolean | undefined) => (run: Evidence) => {
  for (const { facts } of run.all({ kind: "ResourceSummary" })) Object.assign(facts, { unwatched: [], answered });
};

test.each([
  [true, "pass"],
  [false, "fail"],
  [undefined, "fail"],
])("a marked target, where the agent's having answered is %s, gives %s", (answered, verdict) => {
  expect(ignored(marked(answered)).verdict).toBe(verdict);
});

test("an agent that answers only after the drift has not ignored it", () => {
  const claim = ignored((run) => {
    marked(false)(run);
    const report = run.latest("scale", { kind: "ResourceSummary" });
    run.insertBefore(run.end("scale"), { ...report, facts: { ...report.facts, answered: true } });
  });
  expect(claim).toMatchObject({ verdict: "fail", observed: expect.stringContaining("had published no baseline") });
});

test("with no ResourceSummary, nothing was ignored", () => {
  expect(ignored((run) => run.remove(...run.all({ kind: "ResourceSummary" }))).verdict).toBe("fail");
});

test.each([
  [1, "pass"],
  [0, "fail"],
])("a real agent with %i available pods gives %s", (available, verdict) => {
  const claim = ignored((run) => {
    run.remove(...run.all({ type: "component", name: "drift-agent" }));
    run.latest("scale", { kind: "Deployment", name: "drift-detection-manager" }).facts.available = available;
  });
  expect(claim.verdict).toBe(verdict);
});
