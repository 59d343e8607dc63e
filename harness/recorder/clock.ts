/**
 * The run's clock, which every timeout, soak and quiet window is read from.
 * While the fleet is watched it runs on a lease, and stands still when that is not renewed.
 */
export class Clock {
  /** What it showed when it was last set. It runs on from there between two times of `performance.now()`. */
  #reading = 0;
  #runsFrom = performance.now();
  #runsUntil = Number.POSITIVE_INFINITY;
  #renewedAt = 0;

  now(): number {
    return Math.floor(this.#readingAt(performance.now()));
  }

  /** What it showed at the last renewal. The time since then is on trust. */
  get renewedAt(): number {
    return this.#renewedAt;
  }

  /** For how long the lease has been over. */
  get overdueMs(): number {
    return Math.max(0, performance.now() - this.#runsUntil);
  }

  /** For how long it will still rest. */
  get restMs(): number {
    return Math.max(0, this.#runsFrom - performance.now());
  }

  /** How long to wait for it to show `time`, if each renewal comes. Infinite while one is overdue. */
  msUntil(time: number): number {
    const left = time - this.now();
    if (left <= 0) return 0;
    return this.overdueMs > 0 ? Number.POSITIVE_INFINITY : left + this.restMs;
  }

  /** Lets it run until `leaseMs` from now, after a rest. Gives the time that is newly left uncounted. */
  renew(leaseMs: number, restMs = 0): number {
    const at = performance.now();
    const uncounted = this.#runsFrom - this.#reading;
    this.#reading = this.#readingAt(at);
    this.#renewedAt = Math.floor(this.#reading);
    this.#runsFrom = Math.max(this.#runsFrom, at + restMs);
    this.#runsUntil = at + leaseMs;
    return Math.round(this.#runsFrom - this.#reading - uncounted);
  }

  #readingAt(at: number): number {
    return this.#reading + Math.max(0, Math.min(at, this.#runsUntil) - this.#runsFrom);
  }
}
