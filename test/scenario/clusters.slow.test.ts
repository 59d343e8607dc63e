import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { fleetproof, variantOf } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

test.runIf(process.platform === "linux")("a fleet too large for the memory is refused, with the estimate", async () => {
  const out = tempFolder();
  const scenario = "scenarios/pilot-then-widen.yaml";
  const large = variantOf(scenario, { [scenario]: [["\nclusters:\n", "\nclusters:\n  - {name: spare, count: 1}\n"]] });
  const { exitCode, stderr } = await fleetproof(["run", large, "--fleet-size", "2000", "--out", out]);
  expect(stderr).toMatch(/2000 workload clusters need about [\d.]+ GB of memory, and [\d.]+ GB is free/);
  expect(exitCode).toBe(3);
  expect(readdirSync(out)).toEqual([]);
});
