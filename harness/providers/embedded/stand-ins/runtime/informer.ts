import type { Query } from "../../../../clients/kube/client.ts";
import { follow } from "../../../../clients/kube/follow.ts";
import type { KubeObject } from "../../../../kube/objects.ts";
import type { Agent } from "./site.ts";

/** `follow` tries again at least every 2 s, so older trouble is over. */
const TROUBLE_LIFE_MS = 3000;
/** A new role takes a moment to reach the authorizer, so the first few refusals are no fault. */
const TROUBLES_TOLERATED = 4;

export function keyOf({ namespace, name }: { namespace?: string | undefined; name: string }): string {
  return `${namespace ?? ""}/${name}`;
}

/** The objects of a query, kept current by a watch. */
export class Informer {
  readonly objects = new Map<string, KubeObject>();
  /** The first listing is complete, and every later change will be seen. */
  synced = false;
  readonly #stop = new AbortController();

  /** `changed` gets each object's key, in the watch's order, and no key at the end of a listing. */
  constructor({ client, label, faults }: Agent, query: Query, changed: (key?: string) => void) {
    let troubles = 0;
    void follow(
      client,
      query,
      {
        change: (change, object) => {
          if (this.#stop.signal.aborted) return;
          const key = keyOf(object.metadata);
          delete object.metadata.managedFields;
          if (change === "deleted") this.objects.delete(key);
          else this.objects.set(key, object);
          changed(key);
        },
        synced: () => {
          this.synced = true;
          troubles = 0;
          changed();
        },
        trouble: (reason) => {
          if (++troubles > TROUBLES_TOLERATED)
            faults.raise(`${label}, watching ${query.kind}`, reason, TROUBLE_LIFE_MS);
        },
      },
      this.#stop.signal,
    );
  }

  all(): KubeObject[] {
    return [...this.objects.values()];
  }

  stop(): void {
    this.#stop.abort();
  }
}

/** Informers for a set of queries that changes. */
export class Informers {
  readonly #informers = new Map<string, Informer>();
  readonly #agent: Agent;
  readonly #changed: () => void;

  constructor(agent: Agent, changed: () => void) {
    this.#agent = agent;
    this.#changed = changed;
  }

  /** Starts the informer if need be. */
  of(query: Query): Informer {
    const informer = this.#informers.get(queryKey(query)) ?? new Informer(this.#agent, query, () => this.#changed());
    this.#informers.set(queryKey(query), informer);
    return informer;
  }

  /** Watches these and no others. */
  keepOnly(queries: Query[]): void {
    const wanted = new Set(queries.map((query) => this.of(query)));
    for (const [key, informer] of this.#informers) {
      if (wanted.has(informer)) continue;
      informer.stop();
      this.#informers.delete(key);
    }
  }
}

function queryKey({ apiVersion, kind, namespace, fieldSelector }: Query): string {
  return JSON.stringify([apiVersion, kind, namespace ?? "", fieldSelector]);
}
