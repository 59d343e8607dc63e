import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeAtomically from "write-file-atomic";
import { cacheDir, refuseCache } from "../host/cache.ts";
import { digestOf } from "../util/digest.ts";
import { RigError } from "../util/errors.ts";

/** The path of the cached bytes with this digest, which are hashed again now. Undefined if there are none. */
export async function findCached(digest: string): Promise<string | undefined> {
  const path = pathOf(digest);
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") refuseCache(error);
  });
  if (!bytes) return undefined;
  if (digestOf(bytes) === digest) return path;
  await rm(path, { force: true }).catch(refuseCache);
  throw new RigError(
    `The cached file ${path} was changed: its digest is ${digestOf(bytes)}, not ${digest}. ` +
      "It has been removed; run again to fetch it anew.",
  );
}

export async function addToCache(bytes: Buffer): Promise<string> {
  const path = pathOf(digestOf(bytes));
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeAtomically(path, bytes))
    .catch(refuseCache);
  return path;
}

function pathOf(digest: string): string {
  // A digest may come from someone else's receipt, and must not lead out of the cache.
  const hex = /^sha256:([0-9a-f]{64})$/.exec(digest)?.[1];
  if (!hex) throw new TypeError(`${JSON.stringify(digest)} is not a sha256 digest`);
  return join(cacheDir(), "sources", hex);
}
