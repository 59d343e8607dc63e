import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, type Stats } from "node:fs";
import { messageOf } from "../../util/errors.ts";
import { mebibytes } from "../../util/words.ts";
import { UnsoundError, unsound } from "../unsound.ts";

/** Reads a regular file of a run's directory. It follows no link, and waits on no pipe. */
export function readInside(file: string, mostBytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    refuseIrregular(file, lstatSync(file));
    // Asked again of the open file, in case it was swapped in between.
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    refuseIrregular(file, stats);
    if (stats.size > mostBytes) throw unsound(`is larger than the limit of ${mebibytes(mostBytes)}`, { file });
    return readFileSync(descriptor);
  } catch (error) {
    throw error instanceof UnsoundError ? error : unsound(whyUnreadable(error), { file });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function refuseIrregular(file: string, stats: Stats): void {
  if (stats.isSymbolicLink()) throw unsound("is a symbolic link; nothing outside a run's directory is read", { file });
  if (!stats.isFile()) throw unsound("is not a regular file", { file });
}

export function whyUnreadable(error: unknown): string {
  return (error as NodeJS.ErrnoException).code === "ENOENT" ? "is missing" : `cannot be read: ${messageOf(error)}`;
}

/** Whether anything has this name, a dangling link included. */
export function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
