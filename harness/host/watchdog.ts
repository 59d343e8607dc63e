import type { Socket } from "node:net";
import { execa } from "execa";
import { RigError } from "../util/errors.ts";
import { DETACHED_SHELL } from "./child.ts";
import { ownScript } from "./own-script.ts";

const WAIT_THEN_REAP = 'trap "" HUP INT TERM; read -r _ || exec "$@"';

/** Reaps the run from its ledger when this process ends, however it ends. Gives the way to end it without reaping. */
export function startWatchdog(runDir: string): () => Promise<void> {
  const { command, args } = ownScript(new URL("./watchdog-main.ts", import.meta.url));
  const script = ["-c", WAIT_THEN_REAP, "fleetproof-watchdog", command, ...args, runDir];
  const shell = execa("/bin/sh", script, { ...DETACHED_SHELL, cwd: "/", env: {} });
  if (shell.pid === undefined) throw new RigError("Could not start the watchdog: fleetproof needs /bin/sh.");
  shell.unref();
  (shell.stdin as Socket).unref();
  return async () => {
    shell.ref();
    shell.kill("SIGKILL");
    await shell;
  };
}
