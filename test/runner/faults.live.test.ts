import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAIN_PROOF, MUST_FAIL } from "../../bench/chaos/subjects.ts";
import { type Fault, printed, runTrial } from "../../bench/chaos/trial.ts";
import { processesUsing, serverPid } from "../../bench/processes.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { committedRun } from "../support/receipts.ts";
import { fleetproof } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

async function tried(fault: Fault) {
  const start = (args: string[], env: Record<string, string>) => fleetproof(args, { env });
  const { problems, receipt } = await runTrial({ ...fault, folder: tempFolder(), earlier: committedRun(), start });
  expect(problems).toEqual([]);
  return receipt;
}

test.concurrent.for([
  ["etcd", 0],
  ["addon-controller", 1],
  ["harness", 1],
  ["disk", 1],
] as const)("the end of %s gives no wrong verdict, hang, leftover or damage", async ([part, stage]) => {
  await tried({ subject: MAIN_PROOF, part, stage, share: 0.3 });
});

test.concurrent("a controller that is stopped for longer than its step may take is not the rollout's fault", async () => {
  const file = packagePath("test/fixtures/faults/frozen-controller/scenario.yaml");
  const subject = { name: "frozen-controller", file, cluster: "east", stages: [{ begins: "step first", ms: 0 }] };
  const { verdict, run } = await tried({ subject, part: "addon-controller", stallMs: 48_000, stage: 0, share: 0 });
  expect([verdict, run.reason]).toEqual(["inconclusive", expect.stringContaining("addon-controller is not healthy")]);
});

test.concurrent("a drift agent that is stopped through a quiet window hides nothing", async () => {
  const { verdict, phases } = await tried({
    subject: MUST_FAIL[0],
    part: "stand-ins",
    stallMs: 21_000,
    stage: 2,
    share: 0,
  });
  expect(verdict).toBe("fail");
  const { stalled } = phases.find(({ name }) => name === "step:scale");
  expect(stalled.parts).toContain("the stand-ins' process");
  expect(stalled.ms).toBeGreaterThan(20_000);
});

test.concurrent.for([
  ["SIGINT", 130, "step pilot"],
  ["SIGTERM", 143, "control planes"],
] as const)("%s ends the run with %i and a receipt", async ([signal, status, moment]) => {
  const [out, state] = [tempFolder(), tempFolder()];
  const harness = fleetproof(["run", "scenarios/pilot-then-widen.yaml", "--out", out], {
    env: { FLEETPROOF_STATE: state },
  });
  await printed(harness, moment);
  process.kill(harness.pid, signal);
  expect((await harness).exitCode).toBe(status);
  expect(processesUsing(state)).toEqual([]);
  expect(readdirSync(join(state, "live"))).toEqual([]);

  const folder = join(out, "pilot-then-widen", readdirSync(join(out, "pilot-then-widen"))[0]);
  expect(readRun(folder).receipt).toMatchObject({
    verdict: "inconclusive",
    run: { outcome: "interrupted", reason: signal },
  });
  if (moment === "step pilot")
    expect(readFileSync(join(folder, "evidence/logs/addon-controller.log"), "utf8")).toContain("starting manager");
  expect((await fleetproof(["verify", folder])).exitCode).toBe(3);
});

test.concurrent("an API server that stops answering ends the run long before the timeout, with the cause said once", async () => {
  const state = tempFolder();
  const args = ["run", "scenarios/pilot-then-widen.yaml", "--out", tempFolder(), "--json"];
  const harness = fleetproof(args, { env: { FLEETPROOF_STATE: state } });
  await printed(harness, "step pilot");
  process.kill(serverPid(state, "kube-apiserver-pilot"), "SIGSTOP");
  const { exitCode, stdout, stderr } = await harness;
  expect(exitCode).toBe(3);
  expect(stderr.match(/kube-apiserver-pilot is not healthy/g)).toHaveLength(1);
  const { run, claims, phases } = readRun(JSON.parse(stdout)[0].receipt).receipt;
  expect(run.reason).toMatch(/^For 30 s, .*kube-apiserver-pilot is not healthy: no answer/);
  expect(phases.find(({ name }) => name === "step:pilot").outcome).toBe("halted");
  expect(new Set(claims.map(({ verdict }) => verdict))).toEqual(new Set(["inconclusive"]));
  expect(claims.filter(({ observed }) => observed.includes("kube-apiserver-pilot"))).toEqual([]);
  expect(processesUsing(state)).toEqual([]);
});
