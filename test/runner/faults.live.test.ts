import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Fault, printed, runTrial } from "../../bench/chaos/trial.ts";
import { processesUsing, serverPid } from "../../bench/processes.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { committedRun } from "../support/receipts.ts";
import { fleetproof } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

test.concurrent.for<[Fault, number]>([
  ["etcd", 0],
  ["controller", 1],
  ["harness", 1],
  ["full-disk", 1],
])("a fault in %s gives no pass, hang, leftover or damage", async ([fault, stage]) => {
  const start = (args: string[], env: Record<string, string>) => fleetproof(args, { env });
  const result = await runTrial({ fault, stage, seed: "ci", folder: tempFolder(), earlier: committedRun(), start });
  expect(result.problems).toEqual([]);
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
