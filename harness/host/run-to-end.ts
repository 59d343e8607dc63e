import { RigError } from "../util/errors.ts";
import { endedWell } from "./child.ts";
import { openSupervisor } from "./open-supervisor.ts";
import type { ProcessSpec } from "./supervisor.ts";

/**
 * Runs a long command outside any run, such as an installer, so that it cannot outlive the harness.
 * It inherits the user's environment, which holds their proxies and caches; `env` is laid over that.
 */
export async function runToEnd(spec: ProcessSpec, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const supervisor = await openSupervisor(spec.name);
  const stop = (): void => void supervisor.reap().catch(() => undefined);
  try {
    const env = { ...(process.env as Record<string, string>), TMPDIR: supervisor.workDir, ...spec.env };
    const child = await supervisor.start({ ...spec, env });
    signal.throwIfAborted();
    signal.addEventListener("abort", stop);
    const account = await child.ended;
    signal.throwIfAborted();
    if (!endedWell(account)) throw new RigError(`${spec.name} failed: ${account}`);
  } finally {
    signal.removeEventListener("abort", stop);
    await supervisor.reap();
  }
}
