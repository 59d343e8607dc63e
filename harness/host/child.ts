import { execa } from "execa";
import { RigError } from "../util/errors.ts";
import { identify, killGroup } from "./identity.ts";
import { writeLedger } from "./ledger.ts";
import { logTail } from "./log-tail.ts";
import type { Child, ProcessSpec } from "./supervisor.ts";

export interface ChildSetting {
  runDir: string;
  workDir: string;
  logFile: string;
  redact(text: string): string;
}

export interface OwnChild extends Child {
  readonly wasStopped: () => boolean;
  /** Lets this process exit while the child runs on. */
  detach(): void;
}

/** For execa: a shell in a session of its own, that inherits nothing and waits on a pipe from this process. */
export const DETACHED_SHELL = {
  extendEnv: false,
  detached: true,
  stdio: ["pipe", "ignore", "ignore"],
  reject: false,
} as const;

// The shell becomes the program only once its pid is in the ledger. If the harness dies first, the read fails.
const WAIT_THEN_EXEC = 'read -r _ || exit 1; exec </dev/null >>"$1" 2>&1; shift; exec "$@"';
const SUCCESS = "exit status 0";
const ACCOUNT_BYTES = 4000;

/** Starts a process in a session of its own, out of reach of the terminal's Ctrl-C. */
export function startChild({ name, command, args, env, timerSlackMs }: ProcessSpec, setting: ChildSetting): OwnChild {
  // Only a process itself may set this, and it lasts through `exec`.
  const slack = timerSlackMs ? `echo ${timerSlackMs * 1e6} >/proc/self/timerslack_ns; ` : "";
  const script = ["-c", slack + WAIT_THEN_EXEC, name, setting.logFile, command, ...args];
  const subprocess = execa("/bin/sh", script, { ...DETACHED_SHELL, cwd: setting.workDir, env });
  const { pid } = subprocess;
  if (pid === undefined) throw new RigError(`Could not start ${name}: check the limits on processes and open files.`);
  try {
    const identity = identify(pid);
    if (identity) writeLedger(setting.runDir, { type: "process", name, process: identity });
    subprocess.stdin.write("\n");
  } finally {
    subprocess.stdin.end();
  }

  let running = true;
  let stopped = false;
  subprocess.once("exit", () => {
    running = false;
    killGroup(pid);
  });
  const ended = subprocess.then(async ({ exitCode, signal }) => {
    const how = signal ? `killed by ${signal}` : `exit status ${exitCode}`;
    return `${how}\n${setting.redact(await logTail(setting.logFile, ACCOUNT_BYTES))}`.trimEnd();
  });
  return {
    name,
    logFile: setting.logFile,
    pid,
    ended,
    wasStopped: () => stopped,
    detach: () => subprocess.unref(),
    async stop() {
      if (running) {
        stopped = true;
        subprocess.ref();
        killGroup(pid);
      }
      await ended;
    },
  };
}

/** Whether a child's `ended` tells of a clean exit. */
export function endedWell(account: string): boolean {
  return account.split("\n")[0] === SUCCESS;
}
