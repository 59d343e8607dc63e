import { uptime } from "node:os";

const TICK_MS = 250;
/** On some systems `uptime` gives whole seconds. */
const UPTIME_ERROR_MS = 2000;

/** A clock that leaves out this process's own work, for which no other part is to blame. */
export function waitedMs(): number {
  return performance.now() - performance.eventLoopUtilization().active;
}

/** Notices when this process does not run: it is stopped or starved, its event loop is busy, or the machine sleeps. */
export class OwnPauses {
  readonly #timer: NodeJS.Timeout;
  #ticked = { steady: performance.now(), up: uptime() * 1000 };
  #pausedMs = 0;
  #asleepMs = 0;

  constructor(onTick: () => void) {
    this.#timer = setInterval(onTick, TICK_MS).unref();
  }

  /** Since `reset`. `asleepMs` is the part that the steady clock left out, as Linux's does. */
  measure(): { pausedMs: number; asleepMs: number } {
    const ticked = { steady: performance.now(), up: uptime() * 1000 };
    const steady = ticked.steady - this.#ticked.steady;
    const asleep = ticked.up - this.#ticked.up - steady;
    this.#ticked = ticked;
    this.#pausedMs += Math.max(0, steady - TICK_MS);
    if (asleep > UPTIME_ERROR_MS) this.#asleepMs += Math.round(asleep);
    return { pausedMs: this.#pausedMs + this.#asleepMs, asleepMs: this.#asleepMs };
  }

  reset(): void {
    [this.#pausedMs, this.#asleepMs] = [0, 0];
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
