import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeAtomically from "write-file-atomic";
import type { KeyValues } from "../../../clients/etcd.ts";
import { cacheDir } from "../../../host/cache.ts";
import { digestOf, shortDigest } from "../../../util/digest.ts";

// A file is one line with the digest of its key and content, and then the content.

/** Undefined if it is missing or damaged, or is another key's. */
export async function readSnapshot(key: string): Promise<KeyValues | undefined> {
  const [digest, content = ""] = (await readFile(fileOf(key), "utf8").catch(() => "")).split("\n");
  return digest === digestOf(key + content) ? (JSON.parse(content) as KeyValues) : undefined;
}

/** Runs that make the same one at once need no lock: each renames a whole file into place. */
export async function writeSnapshot(key: string, snapshot: KeyValues): Promise<void> {
  const content = JSON.stringify(snapshot);
  await mkdir(dirname(fileOf(key)), { recursive: true });
  await writeAtomically(fileOf(key), `${digestOf(key + content)}\n${content}`);
}

function fileOf(key: string): string {
  return join(cacheDir(), "snapshots", shortDigest(key));
}
