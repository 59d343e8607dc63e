import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { fleetproof } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const LARGE = packagePath("scenarios/large/large-fleet.yaml");

test.runIf(process.platform === "linux")("a fleet too large for the memory is refused, with the estimate", async () => {
  const out = tempFolder();
  const { exitCode, stderr } = await fleetproof(["run", LARGE, "--fleet-size", "2000", "--out", out]);
  expect(stderr).toMatch(/2000 workload clusters need about [\d.]+ GB of memory, and [\d.]+ GB is free/);
  expect(exitCode).toBe(3);
  expect(readdirSync(out)).toEqual([]);
});
