import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { connect, createServer as createTcpServer, type Socket, type Server as TcpServer } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { createServer as createTlsServer, type TLSSocket } from "node:tls";

export interface MirrorConfig {
  /** By URL. `digest` is of the file's bytes. */
  pages: Record<string, { type: string; file: string; digest: string }>;
  /** Absent when there are no pages. */
  tls?: { cert: string; key: string };
  registry: { fixedHost: string; url: string };
  /** Loopback origins that nobody serves, for the mirror to take over. */
  takeOver: { host: string; port: number }[];
}

export interface MirrorServers {
  proxy: Server;
  /** Answers as the origins themselves would, with TLS or without. */
  newOrigin(): TcpServer;
}

/** The mirror answers this itself, so that it is healthy while a step has the registry disconnected. */
export const PROBE_HOST = "mirror.invalid";

const REFUSAL = "Not among fleetproof's locked sources";
const TLS_HANDSHAKE = 0x16;

/** The one connection that these servers ever open is to the run's own registry. */
export function createMirror(config: MirrorConfig, log: (line: string) => void): MirrorServers {
  const pages = new Map(
    Object.entries(config.pages).map(([url, page]) => [url, { ...page, bytes: readFileSync(page.file) }]),
  );
  const hosts = new Set([...pages.keys()].map((url) => hostAndPortOf(new URL(url))));
  const registry = new URL(config.registry.url);

  const proxy = createServer((incoming, response) => {
    const url = urlOf(incoming);
    const shown = `${incoming.method} ${url ? url.origin + url.pathname : "a malformed URL"}`;
    const reads = incoming.method === "GET" || incoming.method === "HEAD";
    if (reads && url?.host === PROBE_HOST) return void response.end();
    if (reads && url?.host === config.registry.fixedHost) return forward(incoming, response, url, registry);
    const page = reads && url ? (pages.get(url.href) ?? pages.get(url.origin + url.pathname)) : undefined;
    log(`${page ? "served" : "refused"} ${shown}`);
    if (!page) {
      const status = reads && url && hosts.has(hostAndPortOf(url)) ? 404 : 403;
      response.writeHead(status, REFUSAL, { "content-type": "application/json" });
      return void response.end(JSON.stringify({ errors: [{ code: "DENIED", message: `${REFUSAL}: ${shown}` }] }));
    }
    const { type, bytes, digest } = page;
    response.writeHead(200, { "content-type": type, "content-length": bytes.length, "docker-content-digest": digest });
    response.end(bytes);
  });
  // Go reuses idle connections, and would lose a request to one that is just being closed.
  proxy.keepAliveTimeout = 0;

  const tls = createTlsServer(config.tls ?? {}, (socket) => proxy.emit("connection", socket));
  tls.on("tlsClientError", (error) => log(`a client broke off its TLS handshake: ${error.message.trim()}`));
  const answer = (socket: Duplex): void => {
    socket.once("readable", () => {
      const first: Buffer | null = socket.read();
      if (!first) return void socket.destroy();
      socket.unshift(first);
      (first[0] === TLS_HANDSHAKE ? tls : proxy).emit("connection", socket);
    });
  };

  proxy.on("connect", (incoming: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    const target = (incoming.url ?? "").toLowerCase();
    const isRegistry = target === config.registry.fixedHost;
    if (!isRegistry && !hosts.has(target)) {
      log(`refused CONNECT ${target}`);
      return void socket.end(`HTTP/1.1 403 ${REFUSAL}\r\ncontent-length: 0\r\n\r\n`);
    }
    socket.write("HTTP/1.1 200 Connection established\r\n\r\n");
    socket.unshift(head);
    // The registry has no TLS on any provider, so a profile that forgets plainHTTP must fail here too.
    if (isRegistry) pipeline(socket, connect(Number(registry.port), registry.hostname), socket, () => socket.destroy());
    else answer(socket);
  });

  return { proxy, newOrigin: () => createTcpServer((socket) => answer(socket.on("error", () => socket.destroy()))) };
}

function forward(incoming: IncomingMessage, response: ServerResponse, url: URL, registry: URL): void {
  const headers = { ...incoming.headers, host: url.host };
  const options = { method: incoming.method, path: url.pathname + url.search, headers, agent: false };
  const outgoing = request(registry, options, (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.headers);
    pipeline(answer, response, () => undefined);
  });
  outgoing.on("error", () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
  outgoing.end();
}

/** A request to a proxy holds its whole URL; one to an origin, or inside a tunnel, holds the path. */
function urlOf({ url = "", headers, socket }: IncomingMessage): URL | undefined {
  const whole = url.startsWith("/")
    ? `${(socket as TLSSocket).encrypted ? "https" : "http"}://${headers.host}${url}`
    : url;
  return URL.canParse(whole) ? new URL(whole) : undefined;
}

export function hostAndPortOf(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}
