import { chmod, mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, RigError } from "../util/errors.ts";
import { Redactor } from "../util/redactor.ts";
import { liveRunsDir } from "./cache.ts";
import { type OwnChild, startChild } from "./child.ts";
import { ownIdentity } from "./identity.ts";
import { writeLedger } from "./ledger.ts";
import { logTail } from "./log-tail.ts";
import { reapRun } from "./reap.ts";
import type { Supervisor } from "./supervisor.ts";
import { startWatchdog } from "./watchdog.ts";

const LOG_BYTES = 256 * 1024;

export async function openSupervisor(runId: string, redactor = new Redactor()): Promise<Supervisor> {
  const runDir = await makeRunDir();
  writeLedger(runDir, { type: "run", runId, owner: ownIdentity() });
  const dismissWatchdog = startWatchdog(runDir);
  const workDir = join(runDir, "work");
  await Promise.all([mkdir(workDir, 0o700), mkdir(join(runDir, "logs"), 0o700)]);

  const running = new Set<OwnChild>();
  const logFiles = new Map<string, string>();
  const listeners: ((name: string, account: string) => void)[] = [];
  let started = 0;
  let closed = false;
  let reaping: Promise<void> | undefined;

  const redact = (text: string): string => redactor.redact(text);
  const refuseIfClosed = (what: string): void => {
    if (closed) throw new RigError(`The run is over, so ${what} was not made.`);
  };
  const reap = async (): Promise<void> => {
    closed = true;
    try {
      await reapRun(runDir);
      await Promise.all([...running].map((child) => child.stop()));
    } catch (error) {
      throw new RigError(redact(messageOf(error)));
    } finally {
      await dismissWatchdog();
    }
  };

  return {
    workDir,
    redact,
    async start(spec) {
      refuseIfClosed(spec.name);
      const logFile = join(runDir, "logs", `${++started}-${spec.name.replace(/[^\w.-]+/g, "-").slice(0, 80)}.log`);
      logFiles.set(spec.name, logFile);
      const child = startChild(spec, { runDir, workDir, logFile, redact });
      running.add(child);
      void child.ended.then((account) => {
        running.delete(child);
        if (!closed && !spec.ends && !child.wasStopped())
          for (const listener of listeners) listener(child.name, account);
      });
      return child;
    },
    willMake(undo) {
      refuseIfClosed(undo.what);
      writeLedger(runDir, { type: "undo", undo });
    },
    onDeath: (listener) => void listeners.push(listener),
    children: () => [...running],
    logs: () =>
      Promise.all([...logFiles].map(async ([name, file]) => ({ name, text: redact(await logTail(file, LOG_BYTES)) }))),
    keepSecret: (value) => redactor.add(value),
    reap: () => (reaping ??= reap()),
    async keep() {
      if (reaping) return reaping;
      closed = true;
      writeLedger(runDir, { type: "released" });
      await dismissWatchdog();
      for (const child of running) child.detach();
    },
  };
}

/** Private, because it holds the fleet's credentials, and a ledger whose commands `clean` will run. */
async function makeRunDir(): Promise<string> {
  const parent = liveRunsDir();
  try {
    await mkdir(parent, { recursive: true, mode: 0o700 });
    await chmod(parent, 0o700);
    return await mkdtemp(join(parent, `${process.pid}-`));
  } catch (error) {
    throw new RigError(
      `Cannot write to ${parent} (${messageOf(error)}). Set FLEETPROOF_STATE to a directory of yours.`,
    );
  }
}
