import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A pid alone may be reused; with its start time, it names one process for good. */
export interface ProcessIdentity {
  pid: number;
  started: string;
}

/** Undefined if no such process runs. A zombie does not run. */
export function identify(pid: number): ProcessIdentity | undefined {
  const started = process.platform === "linux" ? startFromProc(pid) : startFromPs(pid);
  return started === undefined ? undefined : { pid, started };
}

export function ownIdentity(): ProcessIdentity {
  const identity = identify(process.pid);
  if (!identity) throw new Error("Cannot read this process's start time: /proc must be mounted, or ps installed.");
  return identity;
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  return identify(pid)?.started === started;
}

/** Kills a group's leader and all that it started. SIGKILL also ends a stopped process, and no data here is kept. */
export function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch (error) {
    // macOS says EPERM of a group that holds only zombies.
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ESRCH" && code !== "EPERM") throw error;
  }
}

function startFromProc(pid: number): string | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ESRCH") return undefined;
    throw error;
  }
  // The command's name, in brackets, may hold anything. After it come the state and, 19 fields on, ticks since boot.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  // A leader shows as a zombie while its other threads are still ending, and still hold its sockets.
  if (fields[0] === "X" || (fields[0] === "Z" && Number(fields[17]) <= 1)) return undefined;
  return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()}+${fields[19]}`;
}

function startFromPs(pid: number): string | undefined {
  const env = { LC_ALL: "C", TZ: "UTC" };
  const { stdout } = spawnSync("/bin/ps", ["-o", "state=,lstart=", "-p", `${pid}`], { encoding: "utf8", env });
  const [state, ...started] = (stdout ?? "").trim().split(/\s+/);
  return !state || state.startsWith("Z") ? undefined : started.join(" ");
}
