import { setMaxListeners } from "node:events";
import type { IncomingHttpHeaders } from "node:http";
import type { Dispatcher } from "undici";
import { messageOf, RigError } from "../../util/errors.ts";
import { MIB, mebibytes } from "../../util/words.ts";
import { BRIEF, type RetryPolicy, withRetries } from "./retry.ts";
import { proxyOptions, trustedCAs } from "./route.ts";
import { secureContextFor, type TlsSettings } from "./tls.ts";

export interface Request {
  method?: "GET" | "HEAD" | "POST" | "PUT" | "DELETE";
  url: URL;
  headers?: Record<string, string>;
  /** Sent to this origin alone. With `followsDomain`, as in Go, also after a redirect to its host name or a subdomain. */
  authorization?: { origin: string; header: string; followsDomain?: boolean } | undefined;
  tls?: TlsSettings | undefined;
  retry?: RetryPolicy | undefined;
  body?: Buffer;
  followRedirects?: boolean;
  signal: AbortSignal;
}

/** No answer came. `code` is Node's or OpenSSL's, or empty. */
export class UnreachableError extends RigError {
  readonly code: string;

  constructor(message: string, code: string) {
    super(message);
    this.code = code;
  }
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Who answered, after any redirects. */
  url: URL;
}

const MAX_REDIRECTS = 10;
const TIMEOUT_MS = 60_000;
const MAX_BYTES = 256 * MIB;

/** One request to a server outside the fleet. Any status is an answer; no answer is an UnreachableError. */
export function send(request: Request): Promise<Answer> {
  const { url, retry = BRIEF, signal } = request;
  return withRetries(() => sendOnce(request), retry, signal).catch((error: NodeJS.ErrnoException) => {
    signal.throwIfAborted();
    throw new UnreachableError(`Cannot reach ${urlForMessage(url)}: ${messageOf(error).trim()}`, `${error.code ?? ""}`);
  });
}

async function sendOnce(request: Request): Promise<Answer> {
  const { Agent, EnvHttpProxyAgent, interceptors } = await import("undici");
  const { method = "GET", authorization, tls = {}, body, followRedirects = true } = request;
  const answered = new AbortController();
  const signal = AbortSignal.any([request.signal, answered.signal]);
  setMaxListeners(0, signal);
  const named = await trustedCAs();
  const socketOptions = (url: string, settings: TlsSettings): object => ({
    ...(/^https:/i.test(url) && { secureContext: secureContextFor(named, settings) }),
    ...(settings.insecure && { rejectUnauthorized: false }),
    timeout: TIMEOUT_MS,
    // Each socket takes the signal, so it closes with the request, even while it connects.
    signal,
  });
  let { url } = request;
  const login = authorization?.origin === url.origin ? { authorization: authorization.header } : {};
  const headers = { "user-agent": "fleetproof", ...request.headers, ...login };
  let redirects = 0;
  const dispatchHop: Dispatcher["dispatch"] = (options, handler) => {
    const next = new URL(`${options.origin}${options.path}`);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) {
      throw new Error(`it redirects to ${urlForMessage(next)}, which is not HTTPS`);
    }
    if (redirects++ > MAX_REDIRECTS) throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
    url = next;
    // undici drops the login at any other origin.
    const keepsLogin = authorization?.followsDomain && `.${url.hostname}`.endsWith(`.${request.url.hostname}`);
    const proxy = proxyOptions(url);
    const [connect, proxyTls] = [socketOptions(url.href, tls), socketOptions(proxy.httpProxy, { ca: tls.ca })];
    const agent = new EnvHttpProxyAgent({ connect, requestTls: connect, proxyTls, proxyTunnel: false, ...proxy });
    return agent.dispatch(keepsLogin ? { ...options, headers: { ...headers } } : options, handler);
  };
  const redirect = interceptors.redirect({ maxRedirections: followRedirects ? MAX_REDIRECTS + 1 : 0 });
  try {
    const response = await new Agent()
      .compose(() => dispatchHop, redirect)
      .request({
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: { ...headers },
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
