import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import pRetry from "p-retry";

type Status = { status: number; headers: IncomingHttpHeaders };

export interface RetryPolicy {
  retries: number;
  /** The first wait, in milliseconds. */
  minTimeout: number;
  factor: number;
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

const RETRIED_CODES = ["BUSY", "ECONNRESET", "EPIPE", "UND_ERR_SOCKET", "UND_ERR_RES_CONTENT_LENGTH_MISMATCH"];
/** A longer wait is a spent quota, which the user should hear of now. */
const MAX_RETRY_AFTER_MS = 30_000;

/** Asks again after a busy answer or a dropped connection. The last answer stands, busy or not. */
export function withRetries<Answer extends Status>(
  ask: () => Promise<Answer>,
  policy: RetryPolicy,
  signal: AbortSignal,
): Promise<Answer> {
  const { isBusy, ...backoff } = policy;
  const attempt = async (number: number): Promise<Answer> => {
    const answer = await ask();
    if (!isBusy(answer.status) || number > policy.retries) return answer;
    await delay(retryAfterMs(answer), undefined, { signal });
    throw Object.assign(new Error("busy"), { code: "BUSY" });
  };
  // undici's own retry cannot start a dropped download again, unless the server takes ranges.
  const shouldRetry = ({ error }: { error: NodeJS.ErrnoException }): boolean => RETRIED_CODES.includes(`${error.code}`);
  return pRetry(attempt, { ...backoff, shouldRetry, signal });
}

/** The header holds seconds or a date. */
function retryAfterMs({ headers }: Status): number {
  const text = String(headers["retry-after"] ?? "");
  const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return wait > 0 && wait <= MAX_RETRY_AFTER_MS ? wait : 0;
}
