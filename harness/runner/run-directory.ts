import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf, RigError } from "../util/errors.ts";

export function makeRunDirectory(out: string, scenario: string, id: string): string {
  const directory = join(out, scenario, id);
  try {
    mkdirSync(join(out, scenario), { recursive: true });
    mkdirSync(directory);
  } catch (error) {
    const cause = `cannot make a directory for the receipt: ${messageOf(error)}`;
    throw (error as NodeJS.ErrnoException).code === "ENOSPC"
      ? new RigError(cause)
      : new InputError(cause, { file: out });
  }
  return directory;
}

/** A full or failing disk is the machine's fault, and no crash. */
export function writing<Result>(directory: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new RigError(`${directory}: cannot write the run: ${messageOf(error)}`);
  }
}
