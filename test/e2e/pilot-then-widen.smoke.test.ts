import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { processesUsing } from "../../bench/processes.ts";
import { cacheDir } from "../../harness/host/cache.ts";
import { diffReceipts } from "../../harness/receipt/diff.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { committedRun } from "../support/receipts.ts";
import { expectPass, runScenario, textOfFiles, variantOf } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const SCENARIO = "scenarios/pilot-then-widen.yaml";

test.concurrent("the proof passes, and leaves the user's settings and machine as they were", async () => {
  const [home, state] = [tempFolder(), tempFolder()];
  // Anything that read these would fail.
  const traps = {
    KUBECONFIG: join(home, ".kube/config"),
    HELM_REPOSITORY_CONFIG: join(home, ".config/helm/repositories.yaml"),
  };
  for (const file of Object.values(traps)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "{not yaml");
  }
  const env = { ...traps, HOME: home, FLEETPROOF_CACHE: cacheDir(), FLEETPROOF_STATE: state, HELM_DRIVER: "nonsense" };
  const run = await runScenario(SCENARIO, [], { env });

  expectPass(run);
  expect(run.receipt.standIns).toEqual(["node-agent", "drift-agent", "heartbeat"]);
  expect(run.claim("pilot/available/pilot").observed).toContain("Deployment addon/admission 3/3");
  expect(run.claim("pilot/untouched/second").observed).toBe("no write by Sveltos in the audit log");
  expect(run.claim("drift/landed/second").observed).toBe("spec.replicas=3, then spec.replicas=1");
  expect(run.claim("drift/restored/pilot").observed).toMatch(/^spec.replicas=3 after .* written by Sveltos alone$/);
  expect(diffReceipts(readRun(committedRun()).receipt, run.receipt).matches).toBe(true);

  expect(run.stderr).toContain("step widen: 19 of 19 claims passed");
  expect(run.stderr).not.toContain("\u001b");
  expect(textOfFiles(home)).toBe("{not yaml\n{not yaml");
  expect(processesUsing(state)).toEqual([]);
  expect(readdirSync(join(state, "live"))).toEqual([]);
});

test.concurrent("with both clusters labelled as pilots, the second is not untouched", async () => {
  const scenario = variantOf(SCENARIO, {
    [SCENARIO]: [["{environment: staging}}", "{environment: staging, rollout: pilot}}"]],
  });
  const run = await runScenario(scenario);
  expect(run.status).toBe(1);
  expect(run.failed).toEqual(["pilot/selects", "pilot/untouched/second"]);
  expect(run.claim("widen/approved").observed).toBe("the step was not run");
});
