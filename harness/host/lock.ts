import { readlink, rm, symlink } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { isRunning, ownIdentity, type ProcessIdentity } from "./identity.ts";

/**
 * Saves concurrent runs from doing the same long work twice; a dead holder's lock is taken over at once.
 * Two takers of one dead lock may both get in, so the work itself must end in an atomic rename.
 */
export async function withLock<T>(
  path: string,
  { signal, waiting }: { signal: AbortSignal; waiting(holder: number): void },
  work: () => Promise<T>,
): Promise<T> {
  let announced = false;
  while (!(await take(path))) {
    const holder = await holderOf(path);
    if (holder === "gone") continue;
    if (holder === "dead") {
      await rm(path, { force: true });
      continue;
    }
    if (!announced) waiting(holder.pid);
    announced = true;
    await delay(200);
    signal.throwIfAborted();
  }
  try {
    return await work();
  } finally {
    await rm(path, { force: true });
  }
}

/** A symbolic link is made, with its content, in one step. */
async function take(path: string): Promise<boolean> {
  try {
    await symlink(JSON.stringify(ownIdentity()), path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

async function holderOf(path: string): Promise<ProcessIdentity | "gone" | "dead"> {
  try {
    const holder = JSON.parse(await readlink(path)) as ProcessIdentity;
    return isRunning(holder) ? holder : "dead";
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? "gone" : "dead";
  }
}
