import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { liveRunsDir } from "../../harness/host/cache.ts";
import { identify, ownIdentity } from "../../harness/host/identity.ts";
import { writeLedger } from "../../harness/host/ledger.ts";
import { cleanLeftovers } from "../../harness/host/leftovers.ts";
import { ownScript } from "../../harness/host/own-script.ts";
import { PATIENTLY, sandbox } from "./sandbox.ts";

async function startStub(mode: "run" | "keep") {
  const undone = join(await sandbox(), "undone");
  const { command, args } = ownScript(new URL("./harness-stub.ts", import.meta.url));
  const harness = execa(command, [...args, mode, undone], { reject: false, detached: true });
  onTestFinished(() => void harness.kill("SIGKILL"));
  const { pids, workDir } = JSON.parse(String(await once(harness.stdout, "data")));
  const state = () => ({
    running: pids.filter(identify).length,
    folder: existsSync(workDir),
    undone: existsSync(undone) ? readFileSync(undone, "utf8") : "",
  });
  return { harness, pids, state };
}

const UNTOUCHED = { running: 2, folder: true, undone: "" };
const GONE = { running: 0, folder: false, undone: "undone\n" };

test("kill -9 of the harness's whole group leaves nothing, a stopped child included", async () => {
  const { harness, pids, state } = await startStub("run");
  expect(await cleanLeftovers()).toEqual([]);
  expect(state()).toEqual(UNTOUCHED);
  process.kill(pids[0], "SIGSTOP");
  process.kill(-Number(harness.pid), "SIGKILL");
  await expect.poll(state, PATIENTLY).toEqual(GONE);
});

test("a kept run outlives the harness, until it is cleaned", async () => {
  const { harness, state } = await startStub("keep");
  expect((await harness).exitCode).toBe(0);
  expect(state()).toEqual(UNTOUCHED);
  expect(await cleanLeftovers()).toEqual(["run stub-keep (1 process, a thing, its working directory)"]);
  await expect.poll(state, PATIENTLY).toEqual(GONE);
  expect(await cleanLeftovers()).toEqual([]);
});

test("a pid that has been reused is neither taken for a live run nor killed", async () => {
  await sandbox();
  const bystander = execa("sleep", ["600"], { reject: false, detached: true });
  onTestFinished(() => void bystander.kill());
  const runDir = join(liveRunsDir(), `${process.pid}-abcdef`);
  mkdirSync(runDir, { recursive: true });
  writeLedger(runDir, { type: "run", runId: "old", owner: { ...ownIdentity(), started: "long ago" } });
  writeLedger(runDir, { type: "process", name: "old", process: { pid: Number(bystander.pid), started: "long ago" } });
  expect(await cleanLeftovers()).toEqual(["run old (its working directory)"]);
  expect(identify(Number(bystander.pid))).toBeDefined();
});
