import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { program } from "../../harness/host/programs/program.ts";

const SIZE = 4 * 1024 ** 2;

export interface SmallDisk {
  path: string;
  fill(): void;
  remove(): Promise<void>;
}

/** A real file system that can fill up, without root: a tmpfs in a mount namespace, reached through its process. */
export async function smallDisk(mountPoint: string): Promise<SmallDisk> {
  mkdirSync(mountPoint, { recursive: true });
  const bwrap = await program("bwrap", { progress: console.error, signal: new AbortController().signal });
  const mount = ["--bind", "/", "/", "--size", String(SIZE), "--tmpfs", mountPoint, "--die-with-parent"];
  const holder = execa(bwrap.path, [...mount, "/bin/sh", "-c", "echo $$; read -r _ || true"]);
  const [pid] = (await Promise.race([once(holder.stdout, "data"), holder.then(() => [])])) as [Buffer];
  const path = `/proc/${Number(String(pid))}/root${mountPoint}`;
  return {
    path,
    fill() {
      try {
        writeFileSync(join(path, "filler"), Buffer.alloc(SIZE + 1));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ENOSPC") return;
        throw error;
      }
      throw new Error("The disk did not fill up");
    },
    async remove() {
      holder.stdin.end();
      await holder;
    },
  };
}
