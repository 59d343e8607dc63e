import { randomBytes } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { ProcessSpec, Supervisor } from "../../host/supervisor.ts";
import { RigError } from "../../util/errors.ts";
import { faultOf, type Probe, stopProbing } from "./probes.ts";

export interface ServerContext {
  supervisor: Supervisor;
  signal: AbortSignal;
  /** Gets each server's probe, to be asked again whenever the fleet's health is in question. */
  probes?: Probe[];
  /** Told of a server that was started twice. */
  accommodation?: ((text: string) => void) | undefined;
}

const START_TIMEOUT_MS = 5 * 60_000;
const POLL_MS = 50;

/** One try at starting a server. */
export interface Launch {
  spec: ProcessSpec;
  isReady: Probe["check"];
}

/**
 * Starts a server, and resolves once `isReady` passes. One that ends before that is started once more.
 * `prepare` is called for each try, so that a port which another program took is not asked for again.
 */
export async function startServer<T extends Launch>(context: ServerContext, prepare: () => Promise<T>): Promise<T> {
  let launch = await prepare();
  const { name } = launch.spec;
  const first = await tryStart(context, launch);
  if (first === undefined) return launch;
  launch = await prepare();
  const second = await tryStart(context, launch);
  if (second === undefined) {
    context.accommodation?.(`${name} was started twice, as it ended while starting (${howItEnded(first)}).`);
    return launch;
  }
  const before = first === second ? "" : `\nThe first time: ${first}`;
  throw new RigError(`${name} ended while starting, twice: ${second}${before}`);
}

export async function stopServer({ supervisor, probes = [] }: ServerContext, name: string): Promise<void> {
  stopProbing(probes, name);
  await supervisor
    .children()
    .find((child) => child.name === name)
    ?.stop();
}

/** Gives the account of a server that ended first. There is nothing to watch until it listens, so this polls. */
async function tryStart(
  { supervisor, signal, probes }: ServerContext,
  { spec, isReady }: Launch,
): Promise<string | undefined> {
  signal.throwIfAborted();
  let isStarting = true;
  let account: string | undefined;
  const child = await supervisor.start({
    ...spec,
    // Until it is ready its end is ours to deal with, and no death that stops the run.
    get ends() {
      return isStarting;
    },
  });
  const gone = new AbortController();
  void child.ended.then((text) => {
    account = text;
    gone.abort();
  });
  // Whatever took its port may never answer.
  const asking = AbortSignal.any([signal, gone.signal]);
  for (const deadline = Date.now() + START_TIMEOUT_MS; ; await delay(POLL_MS)) {
    const fault = await faultOf(isReady, asking);
    signal.throwIfAborted();
    if (account !== undefined) return account;
    if (fault === undefined) break;
    if (Date.now() > deadline) throw new RigError(`${spec.name} did not become ready: ${fault}`);
  }
  isStarting = false;
  const check = async (limit: AbortSignal): Promise<void> => {
    if (account !== undefined) throw new Error(`it has ended (${howItEnded(account)})`);
    await isReady(limit);
  };
  probes?.push({ name: spec.name, check });
  return undefined;
}

function howItEnded(account: string): string {
  return account.split("\n")[0] ?? "";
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
