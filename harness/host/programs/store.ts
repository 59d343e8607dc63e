import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import writeAtomically from "write-file-atomic";
import type { Progress } from "../../util/progress.ts";
import { cacheDir, refuseCache } from "../cache.ts";
import { withLock } from "../lock.ts";

/**
 * The cache of programs. Work goes into a fresh directory, and counts only once a cache entry names it. Entries are
 * written last and atomically, so a run that is cut short leaves nothing half made for the next to trust.
 */

export interface Provisioning {
  progress: Progress;
  signal: AbortSignal;
}

export interface StoredFile {
  path: string;
  digest: string;
}

type FileState = StoredFile & { size: number; modified: number };
export type StoredFiles = Record<string, StoredFile>;

/** Undefined if the entry is missing, or if a file has gone or changed since its digest was taken. */
export async function readCacheEntry(key: string): Promise<StoredFiles | undefined> {
  try {
    const states = JSON.parse(await readFile(entryFile(key), "utf8")) as Record<string, FileState>;
    const files: StoredFiles = {};
    for (const [name, state] of Object.entries(states)) {
      const path = join(storeDir(), state.path);
      const { size, mtimeMs } = await stat(path);
      if (size !== state.size) return undefined;
      // A copy of the cache, such as CI restores, has the same bytes with other times.
      if (Math.trunc(mtimeMs / 1000) !== state.modified && (await digestOfFile(path)) !== state.digest)
        return undefined;
      files[name] = { path, digest: state.digest };
    }
    return files;
  } catch {
    return undefined;
  }
}

export async function writeCacheEntry(key: string, files: Record<string, string>): Promise<void> {
  const states: Record<string, FileState> = {};
  for (const [name, path] of Object.entries(files)) {
    const { size, mtimeMs } = await stat(path);
    const digest = await digestOfFile(path);
    states[name] = { path: path.slice(storeDir().length + 1), digest, size, modified: Math.trunc(mtimeMs / 1000) };
  }
  await writeAtomically(entryFile(key), JSON.stringify(states, null, 2));
}

/** Runs `work` while no other process does work of that `family`, and first removes what interrupted ones left. */
export async function exclusively(family: string, how: Provisioning, work: () => Promise<void>): Promise<void> {
  await mkdir(storeDir(), { recursive: true }).catch(refuseCache);
  const waiting = (pid: number): void => how.progress(`Waiting for another run (pid ${pid}) to fill the cache`);
  await withLock(join(storeDir(), `${family}.lock`), { signal: how.signal, waiting }, async () => {
    await removeUnlisted(family);
    await work();
  });
}

/** A path that does not exist yet. It is final, because a conda environment cannot be moved. */
export function freshDirectory(family: string): string {
  return join(storeDir(), `${family}@${randomUUID().slice(0, 8)}`);
}

export async function digestOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return `sha256:${hash.digest("hex")}`;
}

async function removeUnlisted(family: string): Promise<void> {
  const names = await readdir(storeDir());
  const entries = names.filter((name) => name.endsWith(".json"));
  const listed = (await Promise.all(entries.map((name) => readFile(join(storeDir(), name), "utf8")))).join();
  for (const name of names.filter((name) => name.startsWith(`${family}@`) && !listed.includes(name)))
    await rm(join(storeDir(), name), { recursive: true, force: true, maxRetries: 5 });
}

function storeDir(): string {
  return join(cacheDir(), "programs", `${process.platform}-${process.arch}`);
}

function entryFile(key: string): string {
  return join(storeDir(), `${key}.json`);
}
