import { dirname } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { caseNamed } from "../support/cases.ts";
import { fleetproof, runScenario, textOfFiles } from "../support/run.ts";

test.concurrent.each([
  ["secrets-in-a-pass", 0, /sealed:sha256:/],
  ["secrets-in-errors", 1, /\[redacted\]/],
])("%s leaves no secret on the terminal, in the run's folder or in a report", async (name, status, trace) => {
  const { file, secret } = caseNamed(name, packagePath("test/fixtures/secrets"));
  const run = await runScenario(file);
  expect(run.status, run.stderr).toBe(status);
  expect(JSON.stringify(run.receipt.claims)).toMatch(trace);
  const report = await fleetproof(["report", run.file, "--format", "junit"]);
  expect(report.stdout).toContain("<testcase");
  const output = [run.stderr, JSON.stringify(run.summary), report.stdout, textOfFiles(dirname(run.file))];
  expect(output.flatMap((text) => text.split("\n")).filter((line) => secret.test(line))).toEqual([]);
});
