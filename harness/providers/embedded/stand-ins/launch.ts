import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { ownScript } from "../../../host/own-script.ts";
import type { Child, Supervisor } from "../../../host/supervisor.ts";
import { messageOf, RigError } from "../../../util/errors.ts";
import { type Joining, PORT_FILE, SECRET_VARIABLE, type Settings } from "./runtime/settings.ts";

/** Each answer is a list of faults. */
export type Ask = (path: "/clusters" | "/faults", body?: Joining) => Promise<string[]>;

const TIMEOUT_MS = { "/clusters": 120_000, "/faults": 20_000 };

/** The process is reached over loopback, not a pipe, because under `--keep` it outlives the harness. */
export async function launch(supervisor: Supervisor, settings: Settings, signal: AbortSignal): Promise<Ask> {
  const secret = randomBytes(24).toString("hex");
  supervisor.keepSecret(secret);
  mkdirSync(settings.folder, { recursive: true, mode: 0o700 });
  const settingsFile = join(settings.folder, "settings.json");
  writeFileSync(settingsFile, JSON.stringify(settings));
  const { command, args } = ownScript(new URL("./main.ts", import.meta.url));
  const child = await supervisor.start({
    name: "stand-ins",
    command,
    args: [...args, settingsFile],
    env: { [SECRET_VARIABLE]: secret, TMPDIR: settings.folder },
  });

  let port: Promise<number> | undefined;
  return async (path, body) => {
    port ??= announcedPort(settings.folder, child, signal);
    const address = { host: "127.0.0.1", port: await port, path };
    const patience = AbortSignal.timeout(TIMEOUT_MS[path]);
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const options = { method: "POST", agent: false, headers: { authorization: secret } };
        request({ ...address, ...options, signal: body ? AbortSignal.any([signal, patience]) : patience }, resolve)
          .on("error", reject)
          .end(JSON.stringify(body ?? null));
      });
      const lines = (await json(response)) as string[];
      if (response.statusCode !== 200) throw new Error(lines.join("; "));
      return lines;
    } catch (error) {
      if (body) signal.throwIfAborted();
      const task = body ? `take on cluster ${body.spec.name}` : "answer";
      throw new RigError(`the stand-ins did not ${task}: ${patience.aborted ? "timed out" : messageOf(error)}`);
    }
  };
}

async function announcedPort(folder: string, child: Child, signal: AbortSignal): Promise<number> {
  signal.throwIfAborted();
  const file = join(folder, PORT_FILE);
  const watcher = watch(folder);
  try {
    return await new Promise<number>((resolve, reject) => {
      const look = (): void => {
        if (existsSync(file)) resolve(Number(readFileSync(file, "utf8")));
      };
      watcher.on("change", look).on("error", reject);
      look();
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      void child.ended.then((account) => reject(new RigError(`the stand-ins did not start: ${account}`)));
    });
  } finally {
    watcher.close();
  }
}
