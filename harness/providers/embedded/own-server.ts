import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ownScript } from "../../host/own-script.ts";
import { type ServerContext, startServer } from "../shared/server.ts";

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
  { supervisor, signal, accommodation }: ServerContext,
  { name, script, settings, env }: OwnServer,
): Promise<() => Promise<number>> {
  const directory = join(supervisor.workDir, name);
  const [settingsFile, portFile] = [join(directory, "settings.json"), join(directory, "port")];
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeFileSync(settingsFile, JSON.stringify(settings), { mode: 0o600 });
  const { command, args } = ownScript(script);
  const spec = { name, command, args: [...args, settingsFile, portFile], env };
  const readPort = async (): Promise<number> => Number(readFileSync(portFile, "utf8"));
  const port = startServer({ supervisor, signal, accommodation }, async () => {
    rmSync(portFile, { force: true });
    return { spec, isReady: readPort };
  }).then(readPort);
  // It boots while the caller does other things, and a failure waits for whoever asks.
  port.catch(() => undefined);
  return () => port;
}
