import { isAbsolute } from "node:path";
import which from "which";

/** An executable, by its name on the PATH or by its absolute path. Relative entries of the PATH do not count. */
export function findProgram(name: string): string | undefined {
  return which.sync(name, { all: true, nothrow: true })?.find(isAbsolute);
}
