import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import pRetry from "p-retry";

type Status = { status: number; headers: IncomingHttpHeaders };

export interface Backoff {
  retries: number;
  /** The first wait, in milliseconds. */
  minTimeout: number;
  maxTimeout?: number;
  factor: number;
}

export interface RetryPolicy extends Backoff {
  isBusy(status: number): boolean;
}

export const BRIEF: RetryPolicy = {
  retries: 2,
  minTimeout: 200,
  factor: 5,
  isBusy: (status) => [429, 502, 503, 504].includes(status),
};

/** As long as Helm bears with a registry. */
export const PATIENT: RetryPolicy = {
  retries: 5,
  minTimeout: 250,
  factor: 2,
  isBusy: (status) => status === 408 || status === 429 || status >= 500,
};

const LOST = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET", "UND_ERR_RES_CONTENT_LENGTH_MISMATCH"];
/** A longer wait is a spent quota, which the user should hear of now. */
export const MAX_RETRY_AFTER_MS = 30_000;

export function isConnectionLost(error: unknown): boolean {
  return LOST.includes(`${(error as NodeJS.ErrnoException).code}`);
}

/** `waitAfter` gives how long the server asks to be left alone, besides the back-off, or undefined to give up. */
export function retrying<T>(
  attempt: (number: number) => Promise<T>,
  waitAfter: (error: Error) => number | undefined,
  backoff: Backoff,
  signal?: AbortSignal,
): Promise<T> {
  const shouldRetry = async ({ error }: { error: Error }): Promise<boolean> => {
    const wait = waitAfter(error);
    if (wait) await delay(wait, undefined, { signal });
    return wait !== undefined;
  };
  return pRetry(attempt, { ...backoff, shouldRetry, signal });
}

/** Asks again after a busy answer or a dropped connection. The last answer stands, busy or not. */
export function withRetries<Answer extends Status>(
  ask: () => Promise<Answer>,
  { isBusy, ...backoff }: RetryPolicy,
  signal: AbortSignal,
): Promise<Answer> {
  const attempt = async (number: number): Promise<Answer> => {
    const answer = await ask();
    if (!isBusy(answer.status) || number > backoff.retries) return answer;
    throw Object.assign(new Error("busy"), { waitMs: retryAfterMs(answer) });
  };
  // undici's own retry cannot start a dropped download again, unless the server takes ranges.
  const waitAfter = (error: Error & { waitMs?: number }): number | undefined =>
    isConnectionLost(error) ? 0 : error.waitMs;
  return retrying(attempt, waitAfter, backoff, signal);
}

/** The header holds seconds or a date. */
function retryAfterMs({ headers }: Status): number {
  const text = String(headers["retry-after"] ?? "");
  const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return wait > 0 && wait <= MAX_RETRY_AFTER_MS ? wait : 0;
}
