import { resolve } from "node:path";
import type { SourceRequest } from "../plan/fleet.ts";
import { loadProvider } from "../providers/load.ts";
import { loadPlan } from "../runner/load.ts";
import { needsOf } from "../runner/needs.ts";
import { imageRequest } from "../sources/image.ts";
import { type LockedSource, lockSources } from "../sources/lock.ts";
import { findLockFile } from "../sources/lock-file.ts";
import { sourcesOf } from "../sources/requests.ts";
import { pairsOf } from "../util/pairs.ts";
import { printableLines } from "../util/words.ts";
import type { RunFlags } from "./flags.ts";
import { scenarioFiles } from "./inputs.ts";
import { print, tell } from "./print.ts";
import { STATUS } from "./status.ts";

type Flags = Pick<RunFlags, "provider" | "sveltosVersion" | "component" | "json"> & { update?: boolean };
type Lock<Source> = { file: string; sources: Source[] };

export async function lockCommand(scenarios: string[], flags: Flags, signal: AbortSignal): Promise<number> {
  const locks: Lock<LockedSource>[] = [];
  for (const { file, sources } of await wantedLocks(scenarioFiles(scenarios), flags))
    locks.push({ file, sources: await lockSources(sources, file, { update: flags.update, progress: tell, signal }) });
  print(flags, { locks }, () => textOf(locks));
  return STATUS.pass;
}

/** Every scenario is planned before anything is fetched. Scenarios may share a lock. */
async function wantedLocks(scenarios: string[], flags: Flags): Promise<Lock<SourceRequest>[]> {
  const { provider: providerName } = flags;
  const images = Object.entries(pairsOf("--component", "NAME=oci://IMAGE", flags.component)).map(([name, image]) =>
    imageRequest(name, image),
  );
  const provider = providerName === undefined ? undefined : await loadProvider(providerName);
  const locks = new Map<string, Lock<SourceRequest>>();
  for (const scenario of scenarios) {
    const { plan } = await loadPlan(scenario, flags);
    const file = findLockFile(scenario);
    const lock = locks.get(resolve(file)) ?? { file, sources: [] };
    lock.sources.push(...images, ...sourcesOf(plan, providerName), ...(provider?.sources(needsOf(plan)) ?? []));
    locks.set(resolve(file), lock);
  }
  return [...locks.values()].filter(({ sources }) => sources.length > 0);
}

function textOf(locks: Lock<LockedSource>[]): string {
  if (locks.length === 0) return "Nothing to pin: no external source is needed.\n";
  const lines = locks.flatMap(({ file, sources }) => [
    file,
    ...sources.map(
      ({ status, name, address, digest, resolved }) =>
        `  ${status.padEnd(9)} ${name}  ${digest}  ${address}${resolved ? ` (${resolved})` : ""}`,
    ),
  ]);
  return printableLines(lines);
}
