import { existsSync, mkdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ownScript } from "../../host/own-script.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import { RigError } from "../../util/errors.ts";

export interface OwnServer {
  /** Of the process, and of its directory in the run's. */
  name: string;
  /** It calls `ownSettings`, and `announcePort` once it listens. */
  script: URL;
  settings: object;
  env: Record<string, string>;
}

/** Starts one of the harness's own servers, as a process that can outlive it under `--keep`. Gives a wait for its port. */
export async function startOwnServer(
  supervisor: Supervisor,
  { name, script, settings, env }: OwnServer,
  signal: AbortSignal,
): Promise<() => Promise<number>> {
  const directory = join(supervisor.workDir, name);
  const [settingsFile, portFile] = [join(directory, "settings.json"), join(directory, "port")];
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeFileSync(settingsFile, JSON.stringify(settings), { mode: 0o600 });
  const { command, args } = ownScript(script);
  const child = await supervisor.start({ name, command, args: [...args, settingsFile, portFile], env });
  return async () => {
    signal.throwIfAborted();
    const watcher = watch(directory);
    return new Promise<number>((resolve, reject) => {
      const look = (): void => {
        if (existsSync(portFile)) resolve(Number(readFileSync(portFile, "utf8")));
      };
      watcher.on("change", look).on("error", reject);
      look();
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      void child.ended.then((account) => reject(new RigError(`the ${name} did not start: ${account}`)));
    }).finally(() => watcher.close());
  };
}
