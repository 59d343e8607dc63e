import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf, RigError } from "../util/errors.ts";

export function makeRunFolder(out: string, scenario: string, id: string): string {
  const folder = join(out, scenario, id);
  try {
    mkdirSync(join(out, scenario), { recursive: true });
    mkdirSync(folder);
  } catch (error) {
    const cause = `cannot make a folder for the receipt: ${messageOf(error)}`;
    throw (error as NodeJS.ErrnoException).code === "ENOSPC"
      ? new RigError(cause)
      : new InputError(cause, { file: out });
  }
  return folder;
}

/** A full or failing disk is the machine's fault, and no crash. */
export function writing<Result>(folder: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new RigError(`${folder}: cannot write the run: ${messageOf(error)}`);
  }
}
