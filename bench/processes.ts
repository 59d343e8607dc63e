import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { readLedger } from "../harness/host/ledger.ts";

const TICKS_A_SECOND = 100;

/** Every process that works in a folder or names it, found without the harness's own ledger. */
export function processesUsing(folder: string): { pid: number; command: string }[] {
  return readdirSync("/proc").flatMap((entry) => {
    if (!/^\d+$/.test(entry)) return [];
    const command = orNothing(() => readFileSync(`/proc/${entry}/cmdline`, "utf8")).replaceAll("\0", " ");
    const cwd = orNothing(() => readlinkSync(`/proc/${entry}/cwd`));
    return command.includes(folder) || cwd.startsWith(folder) ? [{ pid: Number(entry), command }] : [];
  });
}

/** The pid of a run's server, from the ledger under this `FLEETPROOF_STATE`. */
export function serverPid(state: string, name: string): number | undefined {
  const live = join(state, "live");
  const runs = orNothing(() => readdirSync(live).join("\n"))
    .split("\n")
    .filter(Boolean);
  const entries = runs.flatMap((run) => readLedger(join(live, run)));
  return entries.flatMap((entry) => (entry.type === "process" && entry.name === name ? [entry.process.pid] : []))[0];
}

/** Proportional set size in bytes: shared pages are split between their users, so these add up. */
export function memoryOf(pid: number): number {
  return kilobytes(`/proc/${pid}/smaps_rollup`, "Pss");
}

export function peakMemoryOf(pid: number): number {
  return kilobytes(`/proc/${pid}/status`, "VmHWM");
}

/** User and system time, without that of its children. */
export function cpuSecondsOf(pid: number): number {
  const stat = orNothing(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const [user = 0, system = 0] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11, 13)
    .map(Number);
  return (user + system) / TICKS_A_SECOND;
}

function kilobytes(file: string, field: string): number {
  return (
    1024 * Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(orNothing(() => readFileSync(file, "utf8")))?.[1] ?? 0)
  );
}

/** A process may end between two reads. */
function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
