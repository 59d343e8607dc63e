import { mkdir } from "node:fs/promises";
import { get as getHttp } from "node:http";
import { get as getHttps, type RequestOptions } from "node:https";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { ProcessSpec, Supervisor } from "../../host/supervisor.ts";
import { messageOf, RigError } from "../../util/errors.ts";

/** Rejects unless the part is well now. */
export type Probe = (signal: AbortSignal) => Promise<unknown>;

/** What every part of a fleet is started with. */
export interface Rig {
  supervisor: Supervisor;
  signal: AbortSignal;
  /** By the part's name. Each is asked again whenever the fleet's health is in question. */
  probes: Map<string, Probe>;
}

const START_LIMIT_MS = 5 * 60_000;
const PROBE_LIMIT_MS = 15_000;
const POLL_MS = 50;

/** Starts a server, and resolves once `probe` passes. There is nothing to watch until it listens, so this polls. */
export async function startServer(rig: Rig, spec: ProcessSpec, probe: Probe): Promise<void> {
  rig.signal.throwIfAborted();
  const child = await rig.supervisor.start(spec);
  let account: string | undefined;
  void child.ended.then((text) => {
    account = text;
  });
  for (const deadline = Date.now() + START_LIMIT_MS; ; await delay(POLL_MS)) {
    rig.signal.throwIfAborted();
    const fault = await faultOf(probe, rig.signal);
    rig.signal.throwIfAborted();
    if (account !== undefined) throw new RigError(`${spec.name} ended while starting: ${account}`);
    if (fault === undefined) break;
    if (Date.now() > deadline) throw new RigError(`${spec.name} did not become ready: ${fault}`);
  }
  rig.probes.set(spec.name, async (signal) => {
    if (account !== undefined) throw new Error(`it has ended (${account.split("\n")[0]})`);
    await probe(signal);
  });
}

/** A line for each part that fails its probe. */
export async function probeAll({ probes, supervisor }: Rig): Promise<string[]> {
  const faults = await Promise.all(
    [...probes].map(async ([name, probe]) => {
      const fault = await faultOf(probe);
      return fault === undefined ? [] : [supervisor.redact(`${name} is not healthy: ${fault}`)];
    }),
  );
  return faults.flat();
}

/** Passes on a 2xx answer. */
export function httpProbe(url: string, options: RequestOptions = {}): Probe {
  const get = url.startsWith("https:") ? getHttps : getHttp;
  return (signal) =>
    new Promise<void>((resolve, reject) => {
      get(url, { ...options, agent: false, signal }, (response) => {
        const status = response.resume().statusCode ?? 0;
        if (status >= 200 && status < 300) resolve();
        else reject(new Error(`${new URL(url).pathname} answered ${status}`));
      }).on("error", reject);
    });
}

/** A folder for one part, and the variables that keep it out of the user's own files and Helm settings. */
export async function privateHome({ supervisor }: Rig, name: string): Promise<{ HOME: string; TMPDIR: string }> {
  const home = join(supervisor.workDir, name);
  await mkdir(join(home, "tmp"), { recursive: true });
  return { HOME: home, TMPDIR: join(home, "tmp") };
}

export function flags(values: Record<string, string | number | boolean>): string[] {
  return Object.entries(values).map(([name, value]) => `--${name}=${value}`);
}

async function faultOf(probe: Probe, outer?: AbortSignal): Promise<string | undefined> {
  const limit = new AbortController();
  const stop = (): void => limit.abort();
  const timer = setTimeout(stop, PROBE_LIMIT_MS);
  outer?.addEventListener("abort", stop);
  try {
    await probe(limit.signal);
    return undefined;
  } catch (error) {
    return limit.signal.aborted ? `no answer in ${PROBE_LIMIT_MS / 1000} s` : messageOf(error);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", stop);
  }
}
