import type { IncomingMessage } from "node:http";
import { Agent, type RequestOptions, request } from "node:https";
import { text } from "node:stream/consumers";
import { valueAt } from "../../util/field-path.ts";
import { type Json, jsonOf, textOf } from "../../util/json.ts";

/** Where an API server is, and how to be somebody there. */
export interface Endpoint {
  server: string;
  /** TLS options and headers. Asked for on each request, since credentials expire. */
  credentials(): Promise<RequestOptions>;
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

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof KubeError && statuses.includes(error.status);
}

/** The answer, or undefined if the server said no with this status. */
export function unlessStatus<T>(status: number, answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => (hasStatus(error, status) ? undefined : Promise.reject(error)));
}

const TIMEOUT_MS = 90_000;
/** An API server closes a connection that has been idle for 90 s, and a request sent just then is lost. */
const IDLE_TIMEOUT_MS = 60_000;

/** Plain JSON over HTTPS: the client library's typed API drops fields that it does not know. */
export class Transport {
  readonly #endpoint: Endpoint;
  readonly #agent = new Agent({ keepAlive: true, noDelay: true, timeout: IDLE_TIMEOUT_MS });

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  async json(call: Call): Promise<Json> {
    return JSON.parse(await this.text(call)) as Json;
  }

  async text(call: Call): Promise<string> {
    return text(await this.open(call, TIMEOUT_MS));
  }

  /** The body of a successful answer, as a stream that breaks after `silenceMs` without a byte. */
  async open(call: Call, silenceMs: number): Promise<IncomingMessage> {
    const url = new URL(this.#endpoint.server.replace(/\/$/, "") + call.path);
    for (const [key, value] of Object.entries(call.query ?? {})) if (value) url.searchParams.set(key, value);
    const credentials = await this.#endpoint.credentials();
    const method = call.method ?? "GET";
    const body = call.body === undefined ? undefined : Buffer.from(JSON.stringify(call.body));
    const headers = {
      accept: "application/json",
      "user-agent": "fleetproof",
      ...(body ? { "content-type": "application/json", "content-length": body.length } : {}),
      ...credentials.headers,
      ...call.headers,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { ...credentials, agent: credentials.agent ?? this.#agent, method, headers, signal: call.signal };
      const outgoing = request(url, options, resolve).on("error", reject);
      outgoing.setTimeout(silenceMs, () =>
        outgoing.destroy(new Error(`${method} ${call.path}: the server went silent`)),
      );
      outgoing.end(body);
    });
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return response;
    throw new KubeError(status, `${method} ${call.path}: ${status} ${statusMessage(await text(response))}`);
  }

  close(): void {
    this.#agent.destroy();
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
