import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, messageOf } from "../util/errors.ts";
import { mebibytes } from "../util/words.ts";
import { INPUT_LIMITS } from "./limits.ts";

export const NOT_UTF8 = "this line is not UTF-8 text; save the file as UTF-8";
/** What a decoder puts in place of bytes that it cannot read. */
export const UNREADABLE = "\uFFFD";

export interface DecodedText {
  /** With LF line ends and no BOM. */
  text: string;
  /** Some bytes were no text, and became `UNREADABLE`. */
  lossy: boolean;
}

/** A user's file as text, with LF line ends. */
export function readText(file: string): string {
  const { text, lossy } = readLossyText(file);
  if (lossy) throw new InputError(NOT_UTF8, { file, line: text.slice(0, text.indexOf(UNREADABLE)).split("\n").length });
  return text;
}

/** For readers that can tell whether the unreadable bytes matter: in a comment they do not. */
export function readLossyText(file: string): DecodedText {
  const bytes = readBytes(file);
  const text = decodeText(bytes);
  if (text.includes("\0"))
    throw new InputError("this is a binary file, or UTF-16 with no BOM; save it as UTF-8 text", { file });
  return { text: text.replace(/\r\n?/g, "\n"), lossy: text.includes(UNREADABLE) && !isUtf8(bytes) };
}

/** UTF-8, or the encoding that a BOM names. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

export function readBytes(file: string): Buffer {
  const stats = reading(file, () => statSync(file));
  if (stats.isDirectory()) throw new InputError("this is a directory; name a file in it", { file });
  if (!stats.isFile() && !stats.isFIFO()) throw new InputError("this is not an ordinary file", { file });
  if (stats.size > INPUT_LIMITS.bytes) {
    const cause = `the file is too large: ${mebibytes(stats.size)}, and the limit is ${mebibytes(INPUT_LIMITS.bytes)}`;
    throw new InputError(cause, { file });
  }
  return reading(file, () => readFileSync(file));
}

/** Turns what the file system refuses into bad input. */
export function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") throw new InputError("no such file or directory", { file });
    if (code === "EACCES" || code === "EPERM") throw new InputError("no permission to read it", { file });
    throw new InputError(`it cannot be read: ${messageOf(error)}`, { file });
  }
}

/** A path that cannot be looked at is no directory: reading or writing it will say why. */
export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
