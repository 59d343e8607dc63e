import { lstatSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { tryParseDocuments } from "../files/documents.ts";
import { decodeText, readBytes, reading } from "../files/text.ts";
import type { KubeObject } from "../kube/objects.ts";
import { InputError } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { type Json, objectsIn, stringsIn, textOf } from "../util/json.ts";
import { MIB, mebibytes } from "../util/words.ts";
import type { ArchiveFile } from "./archive.ts";
import {
  isWithin,
  KUSTOMIZATION_FILES,
  pathFrom,
  pathsNamedBy,
  remoteBasesOf,
  secretFilesOf,
} from "./kustomization.ts";
import { IGNORE_FILE, sourceIgnore } from "./source-ignore.ts";

/** A repository's ordinary files, by paths that are joined with `/`. Flux serves no link. */
export interface Listing {
  name: string;
  paths: string[];
  read(path: string): Buffer;
}

const MAX_BYTES = 32 * MIB;

export function listDirectory(root: string, only?: Iterable<string>): Listing {
  const walk = (prefix: string): string[] =>
    reading(join(root, prefix), () => readdirSync(join(root, prefix), { withFileTypes: true })).flatMap((entry) => {
      if (entry.isDirectory()) return entry.name === ".git" ? [] : walk(`${prefix}${entry.name}/`);
      return entry.isFile() ? prefix + entry.name : [];
    });
  const isFile = (path: string): boolean => lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile() === true;
  const paths = only ? [...only].filter(isFile) : walk("");
  return { name: root, paths: paths.sort(), read: (path) => readBytes(join(root, path)) };
}

export function listArchive(name: string, files: ArchiveFile[]): Listing {
  const byPath = new Map(files.map(({ path, bytes }) => [pathFrom(".", path), bytes]));
  return { name, paths: [...byPath.keys()].sort(), read: (path) => byPath.get(path) as Buffer };
}

export function allFilesOf({ paths, read }: Listing): ArchiveFile[] {
  return paths.map((path) => ({ path, bytes: read(path) }));
}

/** Less what Flux leaves out of this source's artifact. */
export function servedBy(source: KubeObject, listing: Listing): Listing {
  const sparse = stringsIn(valueAt(source, "spec.sparseCheckout")).map((directory) => pathFrom(".", directory));
  const paths = listing.paths.filter((path) => sparse.length === 0 || sparse.some((one) => isWithin(path, one)));
  const rules = paths.filter((path) => posix.basename(path) === IGNORE_FILE);
  const isIgnored = sourceIgnore(
    new Map(rules.map((path) => [path, listing.read(path).toString()])),
    textOf(valueAt(source, "spec.ignore")),
  );
  return { ...listing, paths: paths.filter((path) => !isIgnored(path)) };
}

/** The files that `isWanted` picks, and all that kustomizations and charts among them name. */
export function filesUnder(listing: Listing, isWanted: (path: string) => boolean): ArchiveFile[] {
  const wanted = new Set(listing.paths.filter(isWanted));
  const files: ArchiveFile[] = [];
  let size = 0;
  for (const path of wanted) {
    const file = { path, bytes: listing.read(path) };
    size += file.bytes.length;
    if (size > MAX_BYTES)
      throw new InputError(`what profiles read of it is over the limit of ${mebibytes(MAX_BYTES)}`, {
        file: listing.name,
      });
    files.push(file);
    for (const named of pathsNeededBy(file, listing))
      for (const other of listing.paths) if (isWithin(other, named)) wanted.add(other);
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The paths of those from which a kustomization makes Secrets. */
export function secretFilesAmong(files: ArchiveFile[]): string[] {
  return files.flatMap((file) => secretFilesOf(kustomizationIn(file), file.path));
}

/** The path of a kustomization that has a remote base. */
export function remoteBaseAmong(files: ArchiveFile[]): string | undefined {
  return files.find((file) => remoteBasesOf(kustomizationIn(file)).length > 0)?.path;
}

function pathsNeededBy(file: ArchiveFile, { paths, read }: Listing): string[] {
  const kustomization = kustomizationIn(file);
  const chart = documentIn(file, ["Chart.yaml", "requirements.yaml"]);
  return [
    ...pathsNamedBy(kustomization, file.path, (path) => (paths.includes(path) ? decodeText(read(path)) : undefined)),
    // A remote base may be this very repository.
    ...remoteBasesOf(kustomization).flatMap((url) => /[^:]\/\/([^?]*[^?/])/.exec(url)?.[1] ?? []),
    ...objectsIn(valueAt(chart, "dependencies"))
      .flatMap(({ repository }) => /^file:\/\/(.+)/.exec(String(repository))?.[1] ?? [])
      .map((path) => pathFrom(posix.dirname(file.path), path)),
  ];
}

function kustomizationIn(file: ArchiveFile): Json {
  return documentIn(file, KUSTOMIZATION_FILES);
}

function documentIn({ path, bytes }: ArchiveFile, names: string[]): Json {
  if (!names.includes(posix.basename(path))) return null;
  return tryParseDocuments(decodeText(bytes), { lenient: true })?.[0]?.value ?? null;
}
