import { closeSync, constants, fstatSync, lstatSync, mkdirSync, openSync, readlinkSync, writeFileSync } from "node:fs";

const MAX_LINKS = 40;
/** Without O_NONBLOCK, opening a FIFO would hang. */
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/**
 * Opens `path` as if `root` were `/`, so that neither `..` nor a link leads out. Undefined if nothing is there.
 * Each step starts from an open directory, so a pod that swaps a directory for a link meanwhile gains nothing.
 * `create: "directory"` makes every missing directory; `"file"` makes only a missing last step. The caller closes the result.
 */
export function openInside(root: string | number, path: string, create?: "directory" | "file"): number | undefined {
  const trail = [openSync(typeof root === "number" ? pathOfDescriptor(root) : root, FLAGS & ~constants.O_NOFOLLOW)];
  const backTo = (length: number): void => {
    for (const fd of trail.splice(length)) closeSync(fd);
  };
  const steps = stepsOf(path);
  let links = 0;
  try {
    for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
      const here = trail.at(-1) as number;
      if (!fstatSync(here).isDirectory()) return undefined;
      if (step === "..") {
        backTo(Math.max(1, trail.length - 1));
        continue;
      }
      const next = `${pathOfDescriptor(here)}/${step}`;
      const found = lstatSync(next, { throwIfNoEntry: false });
      if (found?.isSymbolicLink()) {
        if (++links > MAX_LINKS) throw new Error(`${path} has too many levels of symbolic links`);
        const target = readlinkSync(next);
        if (target.startsWith("/")) backTo(1);
        steps.unshift(...stepsOf(target));
        continue;
      }
      if (!found && create === "directory") mkdirSync(next);
      else if (!found && create === "file" && steps.length === 0) writeFileSync(next, "", { flag: "wx" });
      else if (!found) return undefined;
      trail.push(openSync(next, FLAGS));
    }
    return trail.pop();
  } finally {
    backTo(0);
  }
}

export function pathOfDescriptor(fd: number): string {
  return `/proc/self/fd/${fd}`;
}

function stepsOf(path: string): string[] {
  return path.split("/").filter((step) => step !== "" && step !== ".");
}
