// The watchdog runs this, so it imports no library: it must start fast.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf, RigError } from "../util/errors.ts";
import { isRunning, killGroup, type ProcessIdentity } from "./identity.ts";
import { readLedger, writeLedger } from "./ledger.ts";
import type { Undo } from "./supervisor.ts";

const UNDO_TIMEOUT_MS = 10 * 60_000;
const DEATH_TIMEOUT_MS = 30_000;

/** Removes all that a run's ledger lists, last first, and then its directory. After a failure the directory stays. */
export async function reapRun(runDir: string): Promise<void> {
  const entries = readLedger(runDir);
  const undone = new Set(entries.flatMap((entry) => (entry.type === "undone" ? [entry.index] : [])));
  const errors: unknown[] = [];
  const gather = (error: unknown): void => void errors.push(error);
  const deaths: Promise<void>[] = [];
  for (const [index, entry] of [...entries.entries()].reverse()) {
    if (entry.type === "process") deaths.push(kill(entry.name, entry.process).catch(gather));
    if (entry.type !== "undo" || undone.has(index)) continue;
    await Promise.all(deaths);
    await runUndo(entry.undo)
      .then(() => writeLedger(runDir, { type: "undone", index }))
      .catch(gather);
  }
  await Promise.all(deaths);
  if (errors.length > 0) {
    if (readLedger(runDir).length > 0) writeLedger(runDir, { type: "released" });
    throw new RigError([...errors.map(messageOf), "Run `fleetproof clean` to try again."].join("\n"));
  }
  await rm(runDir, { recursive: true, force: true, maxRetries: 5 });
}

async function kill(name: string, identity: ProcessIdentity): Promise<void> {
  if (!isRunning(identity)) return;
  killGroup(identity.pid);
  // Node has no way to be told that another's child has ended.
  for (const deadline = Date.now() + DEATH_TIMEOUT_MS; isRunning(identity); await delay(10))
    if (Date.now() > deadline) throw new RigError(`${name} (pid ${identity.pid}) is still running after SIGKILL.`);
}

async function runUndo({ what, command, args, env }: Undo): Promise<void> {
  // Detached, so that a second Ctrl-C does not cut the removal short.
  const child = spawn(command, args, {
    env,
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    timeout: UNDO_TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-2000);
  });
  const [status, signal] = await once(child, "close").catch((error: unknown) => [undefined, messageOf(error)]);
  if (status !== 0)
    throw new RigError(`Could not remove ${what} (${signal ?? `exit status ${status}`}). ${complaint}`.trim());
}
