import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import type { Query } from "../../../../clients/kube/client.ts";
import { hasStatus } from "../../../../clients/kube/transport.ts";
import type { KubeObject } from "../../../../kube/objects.ts";
import { messageOf } from "../../../../util/errors.ts";
import { Informer } from "./informer.ts";
import type { Agent } from "./site.ts";

const FAILURES_TOLERATED = 4;

export type Kick = (key?: string) => void;

/**
 * Runs `work` for a key after each kick, never twice at once, and again until it succeeds.
 * Work that keeps failing is a fault. A kick with no key does nothing.
 */
export function reconciler({ label, faults }: Agent, what: string, work: (key: string) => Promise<void>): Kick {
  const running = new Set<string>();
  const due = new Set<string>();
  const drain = async (key: string): Promise<void> => {
    const subject = `${label}, ${what} ${key}`;
    // Lets the rest of a burst of events arrive.
    await nextTurn();
    for (let failures = 0; due.delete(key); ) {
      try {
        await work(key);
        failures = 0;
        faults.clear(subject);
      } catch (error) {
        // A conflict means only that the watch is behind.
        if (++failures > FAILURES_TOLERATED * (hasStatus(error, 409) ? 3 : 1)) faults.raise(subject, messageOf(error));
        due.add(key);
        await delay(Math.min(10 * 2 ** failures, 2000));
      }
    }
    running.delete(key);
  };
  return (key) => {
    if (key === undefined) return;
    due.add(key);
    if (running.has(key)) return;
    running.add(key);
    void drain(key);
  };
}

/** Runs `work` for each object of a query, and again whenever it changes. */
export function forEach(agent: Agent, query: Query, work: (object: KubeObject) => Promise<void>): void {
  const kick = reconciler(agent, query.kind, async (key) => {
    const object = informer.objects.get(key);
    if (object) await work(object);
  });
  const informer: Informer = new Informer(agent, query, kick);
}
