import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ArchiveFile } from "../../artifacts/archive.ts";
import type { LocalSource } from "../../steps/fields/common.ts";
import { digestOf, shortDigest } from "../../util/digest.ts";
import type { Found } from "../read/objects.ts";

export const SERVED = "sources";

/** A step's `sources` for these objects. Their files are written out, since the working tree also has what Git ignores. */
export function sourcesFor(objects: Found[], scratch: string): LocalSource[] {
  const write = (digest: string, files: ArchiveFile[]): string => {
    const directory = join(scratch, SERVED, shortDigest(digest));
    mkdirSync(directory, { recursive: true });
    for (const { path, bytes } of files) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), bytes);
    }
    return directory;
  };
  const sources = objects.flatMap(({ object: { kind, metadata }, digest, files, remoteFiles = [] }): LocalSource[] => {
    const { namespace = "default", name } = metadata;
    if (files) return [{ kind, namespace, name, directory: write(digest, files) } as LocalSource];
    return remoteFiles.flatMap(({ url, path, bytes }) =>
      bytes ? { url, file: join(write(digestOf(bytes), [{ path, bytes }]), path) } : [],
    );
  });
  return [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()];
}
