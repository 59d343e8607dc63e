import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { setTimeout as pause } from "node:timers/promises";
import { messageOf, RigError } from "../../util/errors.ts";
import { routeTo } from "./route.ts";

export interface Request {
  method?: "GET" | "HEAD" | "POST" | "PUT";
  url: URL;
  headers?: Record<string, string>;
  /** Sent to this origin alone, wherever a redirect leads. */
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

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 10;
const BUSY = [429, 502, 503, 504];
const RETRY_PAUSES_MS = [200, 1000];
const SILENCE_LIMIT_MS = 60_000;
const BODY_LIMIT = 256 * 1024 * 1024;

/** One request to a server outside the fleet. Any status is an answer; no answer is a RigError. */
export async function send(request: Request): Promise<Answer> {
  let { url } = request;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const answer = await sendWithRetries({ ...request, url });
    const location = request.followRedirects === false ? undefined : answer.headers.location;
    if (!REDIRECTS.includes(answer.status) || !location || !URL.canParse(location, url.href)) return answer;
    const next = new URL(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) {
      throw new RigError(`${printable(url)} redirects to ${printable(next)}, which is not HTTPS`);
    }
    url = next;
  }
  throw new RigError(`${printable(request.url)} redirects more than ${MAX_REDIRECTS} times`);
}

/** A URL for a message: no login, and no query, which may hold a signed token. */
export function printable(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

async function sendWithRetries(request: Request): Promise<Answer> {
  for (let attempt = 0; ; attempt++) {
    const wait = RETRY_PAUSES_MS[attempt];
    try {
      const answer = await sendOnce(request);
      if (wait === undefined || !BUSY.includes(answer.status)) return answer;
    } catch (error) {
      request.signal.throwIfAborted();
      const dropped = ["ECONNRESET", "EPIPE"].includes((error as NodeJS.ErrnoException).code ?? "");
      if (wait === undefined || !dropped) {
        throw new RigError(`Cannot reach ${printable(request.url)}: ${messageOf(error).trim()}`);
      }
    }
    await pause(wait, undefined, { signal: request.signal });
  }
}

async function sendOnce({ method = "GET", url, headers, authorization, body, signal }: Request): Promise<Answer> {
  const options = {
    ...(await routeTo(url)),
    method,
    signal,
    timeout: SILENCE_LIMIT_MS,
    headers: {
      "user-agent": "fleetproof",
      ...headers,
      ...(authorization?.origin === url.origin ? { authorization: authorization.header } : {}),
      ...(body ? { "content-length": body.length } : {}),
    },
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = (url.protocol === "https:" ? https : http).request(url, options, resolve).on("error", reject);
    outgoing.on("timeout", () => outgoing.destroy(new Error("the server went silent")));
    outgoing.end(body);
  });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > BODY_LIMIT) throw new Error(`the answer is over ${BODY_LIMIT / 1024 / 1024} MiB`);
    chunks.push(chunk);
  }
  return { status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(chunks), url };
}

/** The JSON of a body, or undefined if it is something else. */
export function jsonOf(bytes: Buffer | string): unknown {
  try {
    return JSON.parse(bytes.toString().replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}
