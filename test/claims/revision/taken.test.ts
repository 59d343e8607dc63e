import { expect, test } from "vitest";
import { caseNamed } from "../../support/cases.ts";
import { Evidence } from "../../support/evidence.ts";

test("a summary that keeps the resource of the revision before has not taken the new one", () => {
  const run = new Evidence(caseNamed("template-resource-filled").directory);
  const { spec, templateResources } = run.during("by-name", { kind: "ClusterSummary" }).at(-1).facts;
  expect(templateResources.names).toEqual(["fleet/east"]);
  for (const { facts } of run.during("by-label", { kind: "ClusterSummary" }))
    Object.assign(facts, { spec, templateResources });
  expect(run.judge()["by-label/provisioned/east"].observed).toContain("another revision's spec");
});
