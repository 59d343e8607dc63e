import { setMaxListeners } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import pRetry from "p-retry";
import type { Dispatcher } from "undici";
import { messageOf, RigError } from "../../util/errors.ts";
import { MIB, mebibytes } from "../../util/words.ts";
import { proxyOptions, trustedCAs } from "./route.ts";

export interface Request {
  method?: "GET" | "HEAD" | "POST" | "PUT";
  url: URL;
  headers?: Record<string, string>;
  /** Sent to this origin alone. */
  authorization?: { origin: string; header: string } | undefined;
  body?: Buffer;
  followRedirects?: boolean;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Who answered, after any redirects. */
  url: URL;
}

const MAX_REDIRECTS = 10;
const RETRIES = 2;
const BUSY = [429, 502, 503, 504];
const RETRIED_CODES = ["BUSY", "ECONNRESET", "EPIPE", "UND_ERR_SOCKET", "UND_ERR_RES_CONTENT_LENGTH_MISMATCH"];
const TIMEOUT_MS = 60_000;
const MAX_BYTES = 256 * MIB;

/** One request to a server outside the fleet. Any status is an answer; no answer is a RigError. */
export async function send(request: Request): Promise<Answer> {
  const { signal } = request;
  const attempt = async (number: number): Promise<Answer> => {
    const answer = await sendOnce(request);
    if (BUSY.includes(answer.status) && number <= RETRIES) throw Object.assign(new Error("busy"), { code: "BUSY" });
    return answer;
  };
  // undici's own retry cannot start a dropped download again, unless the server takes ranges.
  const shouldRetry = ({ error }: { error: NodeJS.ErrnoException }): boolean => RETRIED_CODES.includes(`${error.code}`);
  return pRetry(attempt, { retries: RETRIES, minTimeout: 200, factor: 5, shouldRetry, signal }).catch(
    (error: unknown) => {
      signal.throwIfAborted();
      throw new RigError(`Cannot reach ${urlForMessage(request.url)}: ${messageOf(error).trim()}`);
    },
  );
}

async function sendOnce(request: Request): Promise<Answer> {
  const { Agent, EnvHttpProxyAgent, interceptors } = await import("undici");
  const { method = "GET", authorization, body, followRedirects = true } = request;
  const answered = new AbortController();
  const signal = AbortSignal.any([request.signal, answered.signal]);
  setMaxListeners(0, signal);
  // Each socket takes the signal, so it closes with the request, even while it connects.
  const connect = { ca: await trustedCAs(), timeout: TIMEOUT_MS, signal };
  const settings = { connect, proxyTls: connect, requestTls: connect, proxyTunnel: false };
  let { url } = request;
  let redirects = 0;
  const dispatchHop: Dispatcher["dispatch"] = (options, handler) => {
    const next = new URL(`${options.origin}${options.path}`);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) {
      throw new Error(`it redirects to ${urlForMessage(next)}, which is not HTTPS`);
    }
    if (redirects++ > MAX_REDIRECTS) throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
    url = next;
    return new EnvHttpProxyAgent({ ...settings, ...proxyOptions(url) }).dispatch(options, handler);
  };
  const redirect = interceptors.redirect({ maxRedirections: followRedirects ? MAX_REDIRECTS + 1 : 0 });
  const login = authorization?.origin === url.origin ? { authorization: authorization.header } : {};
  try {
    const response = await new Agent()
      .compose(() => dispatchHop, redirect)
      .request({
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: { "user-agent": "fleetproof", ...request.headers, ...login },
        body,
        signal,
        headersTimeout: TIMEOUT_MS,
        bodyTimeout: TIMEOUT_MS,
      });
    return { status: response.statusCode, headers: response.headers, body: await bytesOf(response.body), url };
  } finally {
    answered.abort();
  }
}

/** With no login, and no query, which may hold a signed token. */
export function urlForMessage(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

async function bytesOf(body: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(`the answer is over ${mebibytes(MAX_BYTES)}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
