import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../../util/errors.ts";
import { LIMITS, mebibytes } from "../limits.ts";
import { textOfBytes, whyUnreadable } from "./file.ts";

/** Reads a key or a policy. The user named it, so it may be a link or a pipe. */
export function readGivenFile(file: string): string {
  const buffer = Buffer.alloc(LIMITS.smallFileBytes + 1);
  let length = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    for (let count = -1; count !== 0 && length < buffer.length; length += count) {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
  } catch (error) {
    throw new InputError(whyUnreadable(error), { file });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (length === buffer.length) {
    throw new InputError(`is larger than the limit of ${mebibytes(LIMITS.smallFileBytes)}`, { file });
  }
  return textOfBytes(buffer.subarray(0, length));
}
