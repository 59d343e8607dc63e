import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import type { Entry } from "../evidence/entries.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { Plan } from "../plan/plan.ts";
import type { Cluster } from "../providers/provider.ts";
import { messageOf } from "../util/errors.ts";
import type { Quote } from "../util/quote.ts";
import { withTimeout } from "../util/timeout.ts";
import { ClusterRecorder } from "./cluster-recorder.ts";
import { withNotReal } from "./not-real.ts";
import { subjectsOf } from "./subjects.ts";

const TIMEOUT_MS = 60_000;
const CLUSTERS_AT_ONCE = 8;

export interface RecorderOptions {
  plan: Plan;
  append(entry: Entry): void;
  now(): number;
  quote: Quote;
  /** Aborts when the run does. */
  signal: AbortSignal;
  onCrash(error: unknown): void;
}

/** Records what happens on every cluster of a run. */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #clusters = new Map<string, ClusterRecorder>();
  readonly #plannedStrings: Set<string>;
  readonly #stop = new AbortController();
  readonly #limit = pLimit(CLUSTERS_AT_ONCE);

  constructor(options: RecorderOptions) {
    this.#options = options;
    const values = options.plan.revisions.flatMap(({ deploys }) =>
      deploys.releases.flatMap((release) => Object.values(release.values)),
    );
    this.#plannedStrings = new Set(values.filter((value) => typeof value === "string"));
    setMaxListeners(0, this.#stop.signal);
  }

  /** `namespace` is that of the cluster's SveltosCluster. */
  start(cluster: Cluster, namespace?: string): Promise<void> {
    const { plan, append, quote, onCrash } = this.#options;
    const { name, audit, switchedOff } = cluster;
    const registeredAs =
      name === MANAGEMENT ? undefined : (cluster.registeredAs ?? { namespace: namespace ?? "", name });
    append({ type: "cluster", cluster: name, audited: audit !== undefined, registeredAs, switchedOff });
    const subjects = subjectsOf(plan, name);
    const recorder = new ClusterRecorder(cluster, switchedOff ? withNotReal(subjects) : subjects, append);
    this.#clusters.set(name, recorder);
    const settings = { quote, plannedStrings: this.#plannedStrings };
    return this.#inTime((giveUp) => recorder.start(settings, this.#stop.signal, giveUp, onCrash));
  }

  /** Gives what kept it from catching up with any cluster. Such a cluster gets no barrier, so its claims cannot pass. */
  async catchUp(): Promise<string[]> {
    const attempts = [...this.#clusters.values()].map((recorder) =>
      this.#inTime((giveUp) => recorder.catchUp(this.#options.now(), giveUp)),
    );
    const results = await Promise.allSettled(attempts);
    this.#options.signal.throwIfAborted();
    return results.flatMap((result) => (result.status === "rejected" ? [messageOf(result.reason)] : []));
  }

  stop(): void {
    this.#stop.abort();
  }

  #inTime(work: (giveUp: AbortSignal) => Promise<void>): Promise<void> {
    return this.#limit(() => withTimeout(TIMEOUT_MS, this.#options.signal, work));
  }
}
