import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { ProcessSpec, Supervisor } from "../../host/supervisor.ts";
import { RigError } from "../../util/errors.ts";
import { faultOf, type Probe } from "./probes.ts";

export interface ServerContext {
  supervisor: Supervisor;
  signal: AbortSignal;
  /** Gets each server's probe, to be asked again whenever the fleet's health is in question. */
  probes?: Probe[];
}

const START_TIMEOUT_MS = 5 * 60_000;
const POLL_MS = 50;

/** Starts a server, and resolves once `isReady` passes. There is nothing to watch until it listens, so this polls. */
export async function startServer(
  { supervisor, signal, probes }: ServerContext,
  spec: ProcessSpec,
  isReady: Probe["check"],
): Promise<void> {
  signal.throwIfAborted();
  let account: string | undefined;
  void (await supervisor.start(spec)).ended.then((text) => {
    account = text;
  });
  for (const deadline = Date.now() + START_TIMEOUT_MS; ; await delay(POLL_MS)) {
    const fault = await faultOf(isReady, signal);
    signal.throwIfAborted();
    if (account !== undefined) throw new RigError(`${spec.name} ended while starting: ${account}`);
    if (fault === undefined) break;
    if (Date.now() > deadline) throw new RigError(`${spec.name} did not become ready: ${fault}`);
  }
  const check = async (limit: AbortSignal): Promise<void> => {
    if (account !== undefined) throw new Error(`it has ended (${account.split("\n")[0]})`);
    await isReady(limit);
  };
  probes?.push({ name: spec.name, check });
}

/** A directory for one program, and the variables that keep it out of the user's own files and Helm settings. */
export async function privateHome(
  { supervisor }: ServerContext,
  name: string,
): Promise<{ HOME: string; TMPDIR: string }> {
  const home = join(supervisor.workDir, name);
  await mkdir(join(home, "tmp"), { recursive: true });
  return { HOME: home, TMPDIR: join(home, "tmp") };
}

export function flags(values: Record<string, string | number | boolean>): string[] {
  return Object.entries(values).map(([name, value]) => `--${name}=${value}`);
}

/** A token or password that no log will show. */
export function newSecret(supervisor: Supervisor): string {
  const secret = randomBytes(24).toString("hex");
  supervisor.keepSecret(secret);
  return secret;
}
