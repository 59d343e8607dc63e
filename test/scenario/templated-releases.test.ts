import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { caseNamed } from "../support/cases.ts";
import { Evidence } from "../support/evidence.ts";
import { tempFolder } from "../support/temp.ts";

const { directory } = caseNamed("templated-namespace");

test("a release in another namespace than the template gives fails", () => {
  const run = new Evidence(directory);
  for (const [release] of Object.values(run.step("install").releases.east)) release.namespace = "south";
  run.timeOut("install");
  expect(run.verdicts()["install/release/east"]).toBe("fail");
});

test.each([
  ["profile.yaml", '"area" }}', '"area" | sha1sum }}', /profile\.yaml:13.*no plan can say/],
  ["scenario.yaml", ", area: north", "", /profile\.yaml:13.*no plan can say/],
  ["profile.yaml", "1.0.0", "'{{ .Version }}'", /profile\.yaml:11.*no plan can say/],
  ["profile.yaml", "1.0.0", "'{{ .Cluster.metadata.labels.area }}'", /profile\.yaml:11.*not one exact version/],
])("a template that gives no name or version is refused at its line: %#", async (file, from, to, message) => {
  const copy = tempFolder();
  cpSync(directory, copy, { recursive: true });
  writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replace(from, to));
  await expect(loadPlan(join(copy, "scenario.yaml"))).rejects.toThrow(message);
});
