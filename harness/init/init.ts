import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isDirectory, reading } from "../files/text.ts";
import type { Provisioning } from "../host/programs/store.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { type FetchedSource, fetchSources } from "../sources/fetch.ts";
import { lockSources } from "../sources/lock.ts";
import { findLockFile } from "../sources/lock-file.ts";
import { readOverrides, refuseUnusedOverrides } from "../sources/overrides.ts";
import { useOwnCopy } from "../sources/refusals.ts";
import type { VersionName } from "../sveltos/versions.ts";
import { InputError, messageOf, RigError } from "../util/errors.ts";
import { type DraftScenario, draftScenario } from "./draft-scenario.ts";
import { localSourcesFor, repositoryAround } from "./local-sources.ts";
import { helmRenderer } from "./render-chart.ts";

export interface InitOptions extends Provisioning {
  /** A YAML file, or a directory for it. */
  out?: string | undefined;
  charts: string[];
  /** `--source NAME=PATH`. These are not pinned. */
  overrides: Record<string, string>;
  placeholders?: string[];
  sveltosVersion?: VersionName | undefined;
  /** Pins nothing, and refuses what is not pinned. */
  locked?: boolean | undefined;
}

export type Initialised = DraftScenario & {
  lockFile?: string;
  /** The names of the `--source` options that a run needs too. */
  copies: string[];
};

/** Writes a scenario for a file of profiles, and pins its external sources. It replaces no file and no pin. */
export async function initScenario(profileFile: string, options: InitOptions): Promise<Initialised> {
  let sources: FetchedSource[] = [];
  let overrides = options.overrides;
  const draft = await draftScenario(profileFile, {
    place: (suggested) => freePath(options.out, suggested),
    charts: options.charts,
    placeholders: options.placeholders,
    sveltosVersion: options.sveltosVersion,
    async localSources(input, clusters, scenarioFile) {
      const own = await repositoryAround(profileFile, findLockFile(scenarioFile), options.signal);
      const local = localSourcesFor(input, clusters, own, overrides);
      const isInScenario = (name: string): boolean => local.some((one) => "name" in one && one.name === name);
      overrides = Object.fromEntries(Object.entries(overrides).filter(([name]) => !isInScenario(name)));
      return local;
    },
    fetch: async (requests, scenarioFile) => {
      sources = await pinAndFetch(requests, findLockFile(scenarioFile), { ...options, overrides });
      return sources;
    },
    render: helmRenderer(options),
  });
  options.signal.throwIfAborted();
  try {
    await mkdir(dirname(draft.file), { recursive: true });
    await writeFile(draft.file, draft.text, { flag: "wx" });
  } catch (error) {
    throw new InputError(`it cannot be written: ${messageOf(error)}`, { file: draft.file });
  }
  const lockFile = sources.some(({ locked }) => locked) ? findLockFile(draft.file) : undefined;
  return { ...draft, ...(lockFile && { lockFile }), copies: Object.keys(overrides) };
}

function freePath(out: string | undefined, suggested: string): string {
  const isParent = out !== undefined && (/[\\/]$/.test(out) || isDirectory(out));
  const file = isParent ? join(out, basename(suggested)) : (out ?? suggested);
  if (isDirectory(dirname(file)) && reading(file, () => lstatSync(file, { throwIfNoEntry: false }))) {
    throw new InputError("this file exists, and init overwrites nothing; remove it, or name another with --out", {
      file,
    });
  }
  if (!/\.ya?ml$/.test(file))
    throw new InputError(`--out takes a file that ends in .yaml, or a directory that ends in /`);
  return file;
}

async function pinAndFetch(
  requests: SourceRequest[],
  lockFile: string,
  options: InitOptions,
): Promise<FetchedSource[]> {
  const { overrides, progress, signal } = options;
  refuseUnusedOverrides(requests, overrides);
  const copies = await readOverrides(requests, overrides);
  const external = options.locked ? [] : requests.filter((request) => !copies.has(request));
  await lockSources(external, lockFile, { progress, signal }).catch((error: unknown) => {
    throw error instanceof RigError ? new RigError([error.message, ...external.map(useOwnCopy)].join("\n")) : error;
  });
  return fetchSources(requests, { lockFile, overrides, progress, signal });
}
