import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type RequestListener, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { expect, vi } from "vitest";
import { freePort } from "../../harness/host/ports.ts";
import { programPath } from "./programs.ts";

export interface TestServer {
  /** `127.0.0.1:PORT` */
  host: string;
  url: string;
  stop(): Promise<void>;
}

export const LOGIN = { username: "platform", password: "pa:ss wörd", identityToken: "refresh-4f1c" };

/** An HTTP server on loopback. */
export async function serve(listener: RequestListener): Promise<TestServer> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = () =>
    new Promise<void>((closed) => {
      server.close(() => closed());
      server.closeAllConnections();
    });
  return { host, url: `http://${host}`, stop };
}

/** A real registry, crane's, that asks for no login. */
export async function startOpenRegistry(): Promise<TestServer> {
  const host = `127.0.0.1:${await freePort()}`;
  const crane = execa(await programPath("crane"), ["registry", "serve", "--address", host], {
    reject: false,
    stdio: "ignore",
  });
  const url = `http://${host}`;
  await vi.waitFor(async () => expect((await fetch(`${url}/v2/`)).ok).toBe(true), { timeout: 60_000 });
  const stop = async () => {
    crane.kill("SIGKILL");
    await crane;
  };
  return { host, url, stop };
}

/** A real registry behind a gate that wants `LOGIN`, directly or in exchange for a token of the right scope. */
export async function startLoginRegistry(scheme: "basic" | "bearer" = "bearer"): Promise<TestServer> {
  const inner = await startOpenRegistry();
  const basic = `Basic ${btoaUtf8(`${LOGIN.username}:${LOGIN.password}`)}`;
  const scopesOf = new Map<string, string[]>();

  async function grant(incoming: IncomingMessage, response: ServerResponse, url: URL) {
    const form = incoming.method === "POST" ? new URLSearchParams(await text(incoming)) : url.searchParams;
    const known = incoming.headers.authorization === basic || form.get("refresh_token") === LOGIN.identityToken;
    if (!known) return response.writeHead(401).end();
    const token = crypto.randomUUID();
    scopesOf.set(`Bearer ${token}`, form.getAll("scope").join(" ").split(" "));
    response.end(JSON.stringify(incoming.method === "POST" ? { access_token: token } : { token }));
  }

  const gate: TestServer = await serve((incoming, response) => {
    const url = new URL(incoming.url ?? "/", gate.url);
    if (url.pathname === "/token") return void grant(incoming, response, url);
    const name = /^\/v2\/(.+)\/(manifests|blobs|tags)\//.exec(url.pathname)?.[1];
    const action = incoming.method === "GET" || incoming.method === "HEAD" ? "pull" : "push";
    const scopes = scopesOf.get(incoming.headers.authorization ?? "");
    const inScope = (scope: string) => scope.startsWith(`repository:${name}:`) && scope.includes(action);
    if (scheme === "basic" ? incoming.headers.authorization === basic : scopes && (!name || scopes.some(inScope))) {
      return relay(incoming, response, inner.url);
    }
    const bearer = `Bearer realm="${gate.url}/token",service="test"${name ? `,scope="repository:${name}:${action}"` : ""}`;
    response.writeHead(401, { "www-authenticate": scheme === "basic" ? 'Basic realm="test"' : bearer });
    response.end(JSON.stringify({ errors: [{ code: "UNAUTHORIZED", message: "authentication required" }] }));
  });
  return { ...gate, stop: async () => void (await Promise.all([gate.stop(), inner.stop()])) };
}

export function relay(incoming: IncomingMessage, response: ServerResponse, origin: string): void {
  const { method, headers, url: path } = incoming;
  const outgoing = request(origin, { method, headers, path }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  incoming.pipe(outgoing.on("error", () => response.destroy()));
}

/** Writes what `docker login` would. Resolves to the folder, which is the value for DOCKER_CONFIG. */
export async function writeDockerLogin(folder: string, host: string, password = LOGIN.password): Promise<string> {
  await mkdir(folder, { recursive: true });
  const auths = { [host]: { auth: btoaUtf8(`${LOGIN.username}:${password}`) } };
  await writeFile(join(folder, "config.json"), JSON.stringify({ auths }));
  return folder;
}

function btoaUtf8(value: string): string {
  return Buffer.from(value).toString("base64");
}
