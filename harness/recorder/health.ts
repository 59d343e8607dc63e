import { EventEmitter, once } from "node:events";
import type { Entry } from "../evidence/entries.ts";
import { faultLine, faultOf, type Probe } from "../providers/shared/probes.ts";
import { SVELTOS } from "../sveltos/version.ts";
import { RigError } from "../util/errors.ts";
import type { Progress } from "../util/progress.ts";
import { listed } from "../util/words.ts";
import type { Clock } from "./clock.ts";
import { OwnPauses, waitedMs } from "./own-pauses.ts";
import { Stutters } from "./stutters.ts";
import { Suspects } from "./suspects.ts";

/** Between two rounds of probes, and again for their answers. A large fleet is asked less often. */
const INTERVAL = { leastMs: 1000, eachPartMs: 25 };
/** From here on a request of Sveltos's may have failed, so it gets the time to try again. */
const SERIOUS_MS = 5000;
/** Just under the API server's 34 s for a write: past that, a stall changes what the rollout does. */
const LONG_MS = 30_000;
/** Short stalls must not hold a run up for ever. */
const CRAWL = { overMs: 5 * 60_000, countedMs: 30_000 };
const HARNESS = "fleetproof itself";

export class UnhealthyError extends RigError {
  readonly faults: string[];

  constructor(lead: string, faults: string[]) {
    super(`${lead}, ${listed(faults, "; ", 3)}`);
    this.faults = faults;
  }
}

export interface HealthOptions {
  /** It grows as clusters join. */
  probes: readonly Probe[];
  clock: Clock;
  append(entry: Entry): void;
  progress: Progress;
  fail(error: unknown): void;
  signal: AbortSignal;
}

/** Probes every part in rounds. Only a round in which all are healthy renews the clock's lease. */
export class Health {
  readonly #options: HealthOptions;
  readonly #own = new OwnPauses(() => this.#check());
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #suspects = new Suspects();
  readonly #stutters = new Stutters();
  #healthyAt = performance.now();
  #stretch: { from: number; reading: number };
  #next: NodeJS.Timeout | undefined;
  #hasWarned = false;
  #isStopped = false;

  constructor(options: HealthOptions) {
    this.#options = options;
    this.#stretch = { from: performance.now(), reading: options.clock.now() };
    options.clock.renew(2 * this.#intervalMs);
    this.#schedule();
  }

  /** Resolves when all the time that the clock has counted so far is vouched for, and any stall is made up for. */
  async confirm(): Promise<void> {
    const { clock, signal } = this.#options;
    const reading = clock.now();
    const nextGoodRound = (): Promise<unknown> => once(this.#events, "healthy", { signal });
    try {
      // A round that is under way may hold answers from before now.
      const isUnderWay = this.#next === undefined;
      if (isUnderWay) await nextGoodRound();
      if (clock.restMs === 0) {
        void this.#round();
        await nextGoodRound();
      }
      const restsUntil = performance.now() + clock.restMs;
      while (performance.now() < restsUntil || clock.renewedAt < reading) await nextGoodRound();
    } finally {
      signal.throwIfAborted();
    }
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    clearTimeout(this.#next);
    this.#own.stop();
    this.#renew(Number.POSITIVE_INFINITY, 0);
  }

  get #intervalMs(): number {
    return Math.max(INTERVAL.leastMs, this.#options.probes.length * INTERVAL.eachPartMs);
  }

  #schedule(): void {
    this.#next = setTimeout(() => void this.#round(), this.#intervalMs);
  }

  async #round(): Promise<void> {
    const { probes, clock, signal } = this.#options;
    if (this.#next === undefined || this.#isStopped) return;
    clearTimeout(this.#next);
    this.#next = undefined;
    const asked = waitedMs();
    const answers = await Promise.all(
      probes.map(async ({ name, check }) => {
        const fault = await this.#suspects.time(name, faultOf(check, signal));
        return { name, fault, ms: waitedMs() - asked };
      }),
    );
    this.#check();
    if (this.#isStopped || signal.aborted) return;
    this.#schedule();
    if (answers.some(({ fault }) => fault !== undefined)) return;
    this.#stutters.note(answers, this.#intervalMs / 4);
    const leaseMs = 2 * this.#intervalMs;
    // The lease's last part was counted on trust, and a rest takes it back.
    const lateMs = clock.overdueMs + this.#own.measure().asleepMs;
    const restMs = lateMs < SERIOUS_MS ? Math.min(lateMs, this.#intervalMs) : SVELTOS.requeueMs;
    // A part that is found stalled at nearly every probe gets no trust for the time between them.
    this.#renew(leaseMs, this.#stutters.parts.length > 0 ? Math.max(restMs, leaseMs) : restMs);
    this.#events.emit("healthy");
  }

  #renew(leaseMs: number, restMs: number): void {
    const { clock, append } = this.#options;
    const hasStood = clock.overdueMs > 0;
    const parts = [...this.#blame().keys()];
    const ms = clock.renew(leaseMs, restMs) + this.#own.measure().asleepMs;
    // The entry also wakes those who wait on the clock.
    if (ms > 0 || hasStood) append({ type: "stall", parts, ms });
    this.#suspects.clear();
    this.#own.reset();
    this.#healthyAt = performance.now();
    this.#hasWarned = false;
  }

  /** While this process is held up, every part seems to be. */
  #blame(): Map<string, string> {
    const stuttering = this.#stutters.parts;
    if (stuttering.length > 0 && this.#options.clock.overdueMs < SERIOUS_MS)
      return new Map(stuttering.map((name) => [name, "it was slow to answer, again and again"]));
    const culprits = this.#suspects.worst();
    const isOwn = culprits.size === 0 || this.#own.measure().pausedMs > this.#silentMs / 2;
    return isOwn ? new Map([[HARNESS, "it did not run: the machine was suspended, or is overloaded"]]) : culprits;
  }

  get #silentMs(): number {
    return performance.now() - this.#healthyAt + this.#own.measure().asleepMs;
  }

  #check(): void {
    const { clock, progress } = this.#options;
    if (this.#isStopped) return;
    if (clock.now() - this.#stretch.reading >= CRAWL.countedMs)
      this.#stretch = { from: performance.now(), reading: clock.now() };
    const isStanding = clock.overdueMs > 0 || clock.restMs > 0;
    const isCrawling = isStanding && performance.now() - this.#stretch.from >= CRAWL.overMs;
    if (this.#silentMs >= LONG_MS) this.#giveUp(`For ${LONG_MS / 1000} s`);
    else if (isCrawling) this.#giveUp(`For most of ${CRAWL.overMs / 60_000} minutes`);
    else if (clock.overdueMs >= SERIOUS_MS && !this.#hasWarned) {
      this.#hasWarned = true;
      progress(`stalled, so time does not count: ${listed([...this.#blame().keys()], ", ", 3)}`);
    }
  }

  #giveUp(lead: string): void {
    const faults = [...this.#blame()].map(([name, fault]) => faultLine(name, fault));
    this.stop();
    this.#options.fail(new UnhealthyError(lead, faults));
  }
}
