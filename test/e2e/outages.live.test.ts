import { expect, test } from "vitest";
import { expectPass, runScenario } from "../support/run.ts";

test("rollouts go on through each kind of outage, and no token reaches the evidence", async () => {
  const run = await runScenario("scenarios/outages.yaml");
  expectPass(run);
  expect(run.claim("disconnect/disconnected/west").observed).toContain("ECONNREFUSED");
  expect(run.claim("without-registry/sits-out/east").observed).toContain("connection refused");
  expect(JSON.stringify([run.receipt, run.records, run.stderr])).not.toMatch(/eyJ[\w-]{20}/);
});
