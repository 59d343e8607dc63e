import { existsSync, linkSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { RigError } from "../util/errors.ts";

/** Writes a file that appears whole or not at all. */
export function writeWhole(file: string, text: string, ifPresent: "refuse" | "replace"): void {
  const draft = `${file}.${process.pid}.draft`;
  try {
    writeFileSync(draft, text, { flag: "wx", flush: true });
    if (ifPresent === "replace") renameSync(draft, file);
    else moveUnlessPresent(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function moveUnlessPresent(draft: string, file: string): void {
  try {
    linkSync(draft, file);
  } catch {
    if (existsSync(file)) throw new RigError(`${file} exists already, and is never overwritten`);
    // Some file systems have no hard links.
    renameSync(draft, file);
  }
}
