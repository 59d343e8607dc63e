import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { messageOf, RigError } from "../../../util/errors.ts";
import { newSecret, type ServerContext } from "../../shared/server.ts";
import { startOwnServer } from "../own-server.ts";
import { type Joining, SECRET_VARIABLE, type Settings } from "./runtime/settings.ts";

/** Each answer is a list of faults. */
export type Ask = (path: keyof typeof TIMEOUT_MS, body?: Joining | string | string[]) => Promise<string[]>;

const TIMEOUT_MS = {
  "/clusters": 120_000,
  "/faults": 20_000,
  "/routes": 20_000,
  "/drift-manager": 30_000,
  "/version": 20_000,
};

/** The process is reached over loopback, not a pipe, because under `--keep` it outlives the harness. */
export async function launch(context: ServerContext, settings: Settings): Promise<Ask> {
  const { supervisor, signal } = context;
  const secret = newSecret(supervisor);
  const script = new URL("./main.ts", import.meta.url);
  const env = { [SECRET_VARIABLE]: secret, TMPDIR: settings.directory };
  const announcedPort = await startOwnServer(context, { name: "stand-ins", script, settings, env });

  const agent = new Agent({ keepAlive: true });
  let port: Promise<number> | undefined;
  return async (path, body) => {
    port ??= announcedPort();
    const address = { host: "127.0.0.1", port: await port, path };
    const timeout = AbortSignal.timeout(TIMEOUT_MS[path]);
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const options = { method: "POST", agent, headers: { authorization: secret } };
        request({ ...address, ...options, signal: body ? AbortSignal.any([signal, timeout]) : timeout }, resolve)
          .on("error", reject)
          .end(JSON.stringify(body ?? null));
      });
      const lines = (await json(response)) as string[];
      if (response.statusCode !== 200) throw new Error(lines.join("; "));
      return lines;
    } catch (error) {
      if (body) signal.throwIfAborted();
      const task = typeof body === "object" && "spec" in body ? `take on cluster ${body.spec.name}` : "answer";
      throw new RigError(`the stand-ins did not ${task}: ${timeout.aborted ? "timed out" : messageOf(error)}`);
    }
  };
}
