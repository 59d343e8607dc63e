import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, RigError } from "../util/errors.ts";
import { liveRunsDir } from "./cache.ts";
import { identify, isRunning } from "./identity.ts";
import { type LedgerEntry, readLedger } from "./ledger.ts";
import { reapRun } from "./reap.ts";

/** `<pid>-<random>`, as the supervisor names them. */
const RUN_DIRECTORY = /^(\d+)-[A-Za-z0-9]{6}$/;

/** Removes kept fleets and what dead runs left, never a live run's. Gives a line for each run removed. */
export async function cleanLeftovers(): Promise<string[]> {
  const removed: string[] = [];
  const failures: string[] = [];
  for (const name of await runDirectories()) {
    const runDir = join(liveRunsDir(), name);
    // Another user's ledger would run that user's commands as this one.
    if ((await stat(runDir).catch(() => undefined))?.uid !== process.getuid?.()) continue;
    const entries = readLedger(runDir);
    if (isLive(name, entries)) continue;
    const summary = describe(name, entries);
    await reapRun(runDir).then(
      () => removed.push(summary),
      (error: unknown) => failures.push(`${summary}: ${messageOf(error)}`),
    );
  }
  if (failures.length > 0) throw new RigError([...removed.map((line) => `Removed ${line}`), ...failures].join("\n"));
  return removed;
}

async function runDirectories(): Promise<string[]> {
  const names = await readdir(liveRunsDir()).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw new RigError(`Cannot read ${liveRunsDir()}: ${messageOf(error)}`);
  });
  return names.filter((name) => RUN_DIRECTORY.test(name)).sort();
}

function isLive(directory: string, entries: LedgerEntry[]): boolean {
  if (entries.some(({ type }) => type === "released")) return false;
  const run = entries.find((entry) => entry.type === "run");
  // With no ledger yet, the run may be just beginning.
  return run ? isRunning(run.owner) : identify(Number.parseInt(directory, 10)) !== undefined;
}

function describe(directory: string, entries: LedgerEntry[]): string {
  const processes = entries.filter((entry) => entry.type === "process" && isRunning(entry.process)).length;
  const things = [
    ...(processes > 0 ? [`${processes} ${processes === 1 ? "process" : "processes"}`] : []),
    ...entries.flatMap((entry) => (entry.type === "undo" ? [entry.undo.what] : [])),
    "its working directory",
  ];
  return `run ${entries.find((entry) => entry.type === "run")?.runId ?? directory} (${things.join(", ")})`;
}
