import { addAbortListener } from "node:events";
import type { Agent as HttpAgent, IncomingMessage } from "node:http";
import { Agent, type RequestOptions, request } from "node:https";
import { text } from "node:stream/consumers";
import { valueAt } from "../../util/field-path.ts";
import { type Json, jsonOf, textOf } from "../../util/json.ts";
import { isConnectionLost, MAX_RETRY_AFTER_MS, retrying } from "../http/retry.ts";

/** Where an API server is, and how to be somebody there. */
export interface Endpoint {
  server: string;
  /** Asked for on each request, since credentials expire. */
  credentials(): Promise<Credentials>;
  /** The way through a proxy. */
  agent?: HttpAgent | undefined;
  close?(): void;
}

/** TLS options and headers. */
export interface Credentials extends RequestOptions {
  /** For those that can be renewed: the server has answered 401 to them. */
  refused?(): void;
}

export interface Call {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  query?: Record<string, string | undefined>;
  body?: Json;
  headers?: Record<string, string>;
  signal?: AbortSignal | undefined;
}

/** The server answered, and said no. */
export class KubeError extends Error {
  override readonly name = "KubeError";
  readonly status: number;
  /** From `Retry-After`: the server is busy, and has done nothing. */
  readonly retryAfterMs: number | undefined;

  constructor(status: number, message: string, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof KubeError && statuses.includes(error.status);
}

/** The answer, or undefined if the server said no with this status. */
export function unlessStatus<T>(status: number, answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => (hasStatus(error, status) ? undefined : Promise.reject(error)));
}

const BACKOFF = { retries: 8, minTimeout: 20, maxTimeout: 2000, factor: 2 };

export function backOffMs(failures: number): number {
  return Math.min(BACKOFF.minTimeout * BACKOFF.factor ** failures, BACKOFF.maxTimeout);
}

const TIMEOUT_MS = 90_000;
/** An API server closes a connection that has been idle for 90 s, and a request sent just then is lost. */
const IDLE_TIMEOUT_MS = 60_000;
export const KEEP_ALIVE = { keepAlive: true, noDelay: true, timeout: IDLE_TIMEOUT_MS };

/** Plain JSON over HTTPS: the client library's typed API drops fields that it does not know. */
export class Transport {
  readonly #endpoint: Endpoint;
  readonly #agent: HttpAgent;
  #closed = false;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#agent = endpoint.agent ?? new Agent(KEEP_ALIVE);
  }

  /** A person may have to log in first, so call this before a request that has little time. */
  credentials(signal?: AbortSignal): Promise<Credentials> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const listener = signal && addAbortListener(signal, () => reject(signal.reason));
      this.#endpoint
        .credentials()
        .then(resolve, reject)
        .finally(() => listener?.[Symbol.dispose]());
    });
  }

  async json(call: Call): Promise<Json> {
    return JSON.parse(await this.text(call)) as Json;
  }

  /** Tries again where client-go does: when the server asks for that, and when a read loses its connection. */
  async text(call: Call): Promise<string> {
    const { method = "GET", signal } = call;
    let failure: Error | undefined;
    const waitAfter = (error: Error): number | undefined => {
      failure = error;
      if (this.#closed) return undefined;
      const mayRetry = hasStatus(error, 429) || (method === "GET" && isConnectionLost(error));
      return (error instanceof KubeError ? error.retryAfterMs : undefined) ?? (mayRetry ? 0 : undefined);
    };
    try {
      return await retrying(async () => text(await this.open(call, TIMEOUT_MS)), waitAfter, BACKOFF, signal);
    } catch (error) {
      // A caller that gives up meanwhile learns more from the last failure than from its own abort.
      throw signal?.aborted ? (failure ?? error) : error;
    }
  }

  /** The body of a successful answer, as a stream that breaks after `silenceMs` without a byte. */
  async open(call: Call, silenceMs: number): Promise<IncomingMessage> {
    const credentials = await this.credentials(call.signal);
    let response = await this.#send(call, credentials, silenceMs);
    // The server has done nothing, so even a write can be sent again.
    if (response.statusCode === 401 && credentials.refused) {
      response.resume();
      credentials.refused();
      response = await this.#send(call, await this.credentials(call.signal), silenceMs);
    }
    const { method = "GET" } = call;
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return response;
    const message = `${method} ${call.path}: ${status} ${statusMessage(await text(response))}`;
    // After a timeout, a write may yet take effect.
    const isSafe = status === 429 || (status >= 500 && method === "GET");
    const seconds = Number.parseInt(response.headers["retry-after"] ?? "", 10);
    throw new KubeError(
      status,
      message,
      isSafe && seconds >= 0 ? Math.min(seconds * 1000, MAX_RETRY_AFTER_MS) : undefined,
    );
  }

  close(): void {
    this.#agent.destroy();
    if (!this.#closed) this.#endpoint.close?.();
    this.#closed = true;
  }

  #send(call: Call, credentials: Credentials, silenceMs: number): Promise<IncomingMessage> {
    const url = new URL(this.#endpoint.server.replace(/\/$/, "") + call.path);
    for (const [key, value] of Object.entries(call.query ?? {})) if (value) url.searchParams.set(key, value);
    const method = call.method ?? "GET";
    const body = call.body === undefined ? undefined : Buffer.from(JSON.stringify(call.body));
    const headers = {
      accept: "application/json",
      "user-agent": "fleetproof",
      ...(body ? { "content-type": "application/json", "content-length": body.length } : {}),
      ...credentials.headers,
      ...call.headers,
    };
    return new Promise<IncomingMessage>((resolve, reject) => {
      const options = { ...credentials, agent: this.#agent, method, headers, signal: call.signal };
      const outgoing = request(url, options, resolve).on("error", reject);
      outgoing.setTimeout(silenceMs, () =>
        outgoing.destroy(new Error(`${method} ${call.path}: the server went silent`)),
      );
      outgoing.end(body);
    });
  }
}

/** The message of a Status object, or else the text itself. */
function statusMessage(body: string): string {
  return textOf(valueAt(jsonOf(body), "message")) ?? body.trim().slice(0, 500);
}

/** The server understood a write and would not have it. That is a result; any other error is the environment's. */
export function isRefusal(error: unknown): boolean {
  return (
    hasStatus(error, 400, 403, 404, 409, 422) ||
    (error instanceof KubeError && /field not declared in schema|failed to create typed patch/.test(error.message))
  );
}
