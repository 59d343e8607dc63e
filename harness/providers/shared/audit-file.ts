import { type FSWatcher, watch } from "node:fs";
import { open, stat } from "node:fs/promises";
import { StringDecoder } from "node:string_decoder";
import { RigError } from "../../util/errors.ts";

/** Bind mounts may give no change events, and the kernel may have no watch left to give. */
const BACKSTOP_MS = 250;
/** Once events have come. Each look costs CPU time, and a large fleet has many files. */
const SLOW_BACKSTOP_MS = 2000;

/**
 * Gives every line of a growing file, from its first, until the signal aborts.
 * Rejects if the file is removed, replaced or cut short, since lines may then be lost.
 * All of a process's watches share one inotify instance, however many files it follows.
 */
export async function followFile(file: string, onLine: (line: string) => void, signal: AbortSignal): Promise<void> {
  const handle = await open(file);
  const buffer = Buffer.allocUnsafe(64 * 1024);
  const decoder = new StringDecoder("utf8");
  let offset = 0;
  let rest = "";
  let changed = true;
  let resume: (() => void) | undefined;
  const wake = (): void => {
    changed = true;
    resume?.();
  };
  const watcher = watchIfPossible(file, wake);
  let backstop = setInterval(wake, watcher ? BACKSTOP_MS : BACKSTOP_MS / 10);
  watcher?.once("change", () => {
    clearInterval(backstop);
    backstop = setInterval(wake, SLOW_BACKSTOP_MS);
  });
  signal.addEventListener("abort", wake);
  try {
    const { ino } = await handle.stat();
    while (!signal.aborted) {
      if (!changed) await new Promise<void>((resolve) => (resume = resolve));
      changed = false;
      const now = await stat(file).catch(() => undefined);
      if (signal.aborted) return;
      if (now?.ino !== ino || now.size < offset) throw new RigError(`${file} was removed, replaced or cut short`);
      if (now.size === offset) continue;
      const { bytesRead } = await handle.read(buffer, 0, buffer.length, offset);
      offset += bytesRead;
      if (offset < now.size) changed = true;
      const lines = (rest + decoder.write(buffer.subarray(0, bytesRead))).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line && !signal.aborted) onLine(line);
    }
  } finally {
    signal.removeEventListener("abort", wake);
    clearInterval(backstop);
    watcher?.close();
    await handle.close();
  }
}

/** Takes the process's inotify instance, which it then keeps. A large fleet's servers may take all that a user can have. */
export function reserveWatching(directory: string): void {
  watchIfPossible(directory, () => undefined)?.close();
}

function watchIfPossible(file: string, wake: () => void): FSWatcher | undefined {
  try {
    return watch(file, wake).on("error", wake);
  } catch {
    return undefined;
  }
}
