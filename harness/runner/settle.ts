import type { Claim } from "../claims/claim.ts";
import type { StepEndEntry } from "../evidence/entries.ts";
import type { Window } from "../evidence/window.ts";
import type { Journal } from "../recorder/journal.ts";

/** Once a claim is broken the verdict is known; the others get this long to show how they fare. */
const GRACE_MS = 30_000;
/** How long past its timeout a step may still watch whether all has settled. */
const SETTLING_MS = 60_000;

export interface Settling {
  claims: Claim[];
  window: Window;
  journal: Journal;
  deadline: number;
  /** What the step has already spent waiting, as at a gate. */
  waitedMs: number;
  /** The step could not act, so there is nothing to wait for. */
  halted: boolean;
  signal: AbortSignal;
  /** Proves that the recorder caught up and probes each component. Gives what is wrong. */
  close(outcome: StepEndEntry["outcome"]): Promise<string[]>;
  onWaiting(claim: Claim, observed: string): void;
  onQuiet(ms: number): void;
}

/** Waits on the very functions that judge, then ends the step. */
export async function settle(settling: Settling): Promise<void> {
  const { claims, window, journal, halted, signal } = settling;
  const quietFor = claims.reduce((longest, { quietMs = 0 }) => Math.max(longest, quietMs), 0);
  const unsettledUntil = (): number => {
    const findings = claims.map((claim) => claim.check(window));
    if (findings.some(({ state }) => state === "broken")) return 0;
    return findings.reduce((latest, { quietUntil = 0 }) => Math.max(latest, quietUntil), 0);
  };
  let [waitedMs, quietMs] = [settling.waitedMs, 0];
  for (;;) {
    const start = journal.now();
    let outcome: StepEndEntry["outcome"] = halted ? "halted" : await waitForClaims(settling);
    const settled = journal.now();
    const began = window.action("began");
    const quietUntil =
      began && !halted ? Math.max(began.t + quietFor, outcome === "settled" ? unsettledUntil() : 0) : 0;
    if (quietUntil > settled) settling.onQuiet(quietUntil - settled);
    await journal.until(
      () => false,
      () => quietUntil,
      signal,
    );
    const closed = journal.now();
    waitedMs += settled - start;
    quietMs += journal.now() - settled;

    const faults = await settling.close(outcome);
    // What was satisfied a moment ago may not be in the complete evidence.
    const relapsed = outcome === "settled" && claims.some((claim) => claim.check(window).state === "pending");
    if (relapsed && faults.length === 0 && journal.now() < settling.deadline) continue;
    const isUnsettled = outcome === "settled" && !relapsed && unsettledUntil() > closed;
    if (isUnsettled && faults.length === 0 && closed < settling.deadline + SETTLING_MS) continue;
    if (relapsed) outcome = "timeout";
    return journal.append({ type: "step-end", step: window.step, outcome, faults, waitedMs, quietMs });
  }
}

/** Only the first unmet claim is asked on each entry, so that the work does not grow with the square of the fleet. */
async function waitForClaims({
  claims,
  window,
  journal,
  deadline,
  signal,
  onWaiting,
}: Settling): Promise<StepEndEntry["outcome"]> {
  const sweepEveryMs = Math.max(1000, claims.length * 25);
  let [next, sweptAt, graceEndsAt, giveUpAt] = [0, journal.now(), deadline, deadline];
  const allDecided = (): boolean => {
    if (journal.now() - sweptAt >= sweepEveryMs) {
      sweptAt = journal.now();
      const findings = claims.map((claim) => claim.check(window));
      if (findings.some(({ state }) => state === "broken")) graceEndsAt = Math.min(graceEndsAt, sweptAt + GRACE_MS);
      // Only an error that is still there when its time has come ends the wait.
      const isFinal = findings.some(
        ({ state, finalAt }) => state === "pending" && finalAt !== undefined && finalAt <= sweptAt,
      );
      giveUpAt = isFinal ? Math.min(sweptAt, graceEndsAt) : graceEndsAt;
    }
    for (let claim = claims[next]; claim; claim = claims[++next]) {
      const { state, observed } = claim.check(window);
      if (state !== "pending") continue;
      onWaiting(claim, observed);
      return false;
    }
    return true;
  };
  while (journal.now() < giveUpAt) {
    const wakeAt = journal.now() + sweepEveryMs;
    if (await journal.until(allDecided, () => Math.min(giveUpAt, wakeAt), signal)) return "settled";
  }
  if (allDecided()) return "settled";
  return giveUpAt < deadline ? "halted" : "timeout";
}
