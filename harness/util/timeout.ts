import { setMaxListeners } from "node:events";

/**
 * Gives `work` a signal that aborts with `signal`, or after `ms`.
 * If the work then fails for want of time, the error is that of `explain`.
 */
export async function withTimeout<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
  explain?: () => Error | Promise<Error>,
): Promise<T> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  const either = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
  setMaxListeners(0, either);
  try {
    return await work(either);
  } catch (error) {
    throw explain && late.signal.aborted && !signal?.aborted ? await explain() : error;
  } finally {
    clearTimeout(timer);
  }
}
