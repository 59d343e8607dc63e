import type { Socket } from "node:net";
import { execa } from "execa";
import { RigError } from "../util/errors.ts";
import { ownScript } from "./own-script.ts";

export interface Watchdog {
  /** Ends it without reaping. */
  dismiss(): Promise<void>;
}

// A shell does the waiting, so the watchdog costs nothing until the kernel closes a dead harness's end of the pipe.
const WAIT_THEN_REAP = 'trap "" HUP INT TERM; read -r _ || exec "$@"';

/** Reaps the run from its ledger when this process ends, however it ends. */
export function startWatchdog(runDir: string): Watchdog {
  const { command, args } = ownScript(new URL("./watchdog-main.ts", import.meta.url));
  const shell = execa("/bin/sh", ["-c", WAIT_THEN_REAP, "fleetproof-watchdog", command, ...args, runDir], {
    cwd: "/",
    env: {},
    extendEnv: false,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    reject: false,
  });
  if (shell.pid === undefined) throw new RigError("Could not start the watchdog: fleetproof needs /bin/sh.");
  shell.unref();
  (shell.stdin as Socket).unref();
  return {
    async dismiss() {
      shell.ref();
      shell.kill("SIGKILL");
      await shell;
    },
  };
}
