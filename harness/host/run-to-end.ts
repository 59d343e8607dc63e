import { addAbortListener } from "node:events";
import { RigError } from "../util/errors.ts";
import { endedWell } from "./child.ts";
import { openSupervisor } from "./open-supervisor.ts";
import type { ProcessSpec, Supervisor } from "./supervisor.ts";

/** Runs a long command outside any run, such as an installer, so that it cannot outlive the harness. */
export async function runToEnd(spec: ProcessSpec, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const supervisor = await openSupervisor(spec.name);
  await runUnder(supervisor, spec, signal).finally(() => supervisor.reap());
}

/** The command inherits the user's environment, which holds their proxies and caches; `env` is laid over that. */
export async function runUnder(supervisor: Supervisor, spec: ProcessSpec, signal: AbortSignal): Promise<void> {
  const env = { ...(process.env as Record<string, string>), TMPDIR: supervisor.workDir, ...spec.env };
  await runConfined(supervisor, { ...spec, env }, signal);
}

/** The command has only `env`. */
export async function runConfined(supervisor: Supervisor, spec: ProcessSpec, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const child = await supervisor.start({ ...spec, ends: true });
  const listener = addAbortListener(signal, () => void child.stop());
  const account = await child.ended;
  listener[Symbol.dispose]();
  signal.throwIfAborted();
  if (!endedWell(account)) throw new RigError(`${spec.name} failed: ${account}`);
}
