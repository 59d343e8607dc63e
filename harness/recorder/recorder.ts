import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import type { Entry, ObjectEntry } from "../evidence/entries.ts";
import type { ReleaseFacts } from "../evidence/facts.ts";
import { CRD, HELM_RELEASE, isKind, MANAGEMENT, objectKey } from "../kube/objects.ts";
import type { Secrets } from "../kube/secrets.ts";
import { everyRelease } from "../plan/deployed.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import type { Cluster } from "../providers/provider.ts";
import { Sealer } from "../scenario/secrets/sealer.ts";
import { CLUSTER_CONFIGURATION, clusterConfigurationRef } from "../sveltos/names.ts";
import type { ConfigurationFacts } from "../sveltos/status.ts";
import { messageOf } from "../util/errors.ts";
import type { Quote } from "../util/quote.ts";
import { withTimeout } from "../util/timeout.ts";
import { ClusterRecorder } from "./cluster-recorder.ts";
import { withNotReal } from "./not-real.ts";
import { subjectsOf } from "./subjects.ts";
import type { Show } from "./views/deployed.ts";
import { involvesSecrets, showFor } from "./views/show.ts";

const TIMEOUT_MS = 60_000;
const CLUSTERS_AT_ONCE = 8;

export interface RecorderOptions {
  plan: Plan;
  append(entry: Entry): void;
  now(): number;
  quote: Quote;
  secrets: Secrets;
  usesExistingClusters?: boolean;
  /** Aborts when the run does. */
  signal: AbortSignal;
  onCrash(error: unknown): void;
}

/** Records what happens on every cluster of a run. */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #clusters = new Map<string, ClusterRecorder>();
  readonly #plannedStrings: Set<string>;
  readonly #show: Show;
  readonly #sealer: Sealer;
  /** By the key of their ClusterConfigurations. */
  readonly #configured = new Map<string, ClusterRecorder>();
  readonly #stop = new AbortController();
  readonly #limit = pLimit(CLUSTERS_AT_ONCE);

  constructor(options: RecorderOptions) {
    this.#options = options;
    this.#sealer = new Sealer(options.plan, options.secrets);
    const mayMeetSecrets = options.usesExistingClusters || involvesSecrets(options.plan, options.secrets);
    this.#show = showFor(mayMeetSecrets ? this.#sealer : undefined);
    const values = options.plan.revisions.flatMap(({ deploys }) =>
      deploys.releases.flatMap((release) => Object.values(release.values)),
    );
    this.#plannedStrings = new Set(values.filter((value) => typeof value === "string"));
    setMaxListeners(0, this.#stop.signal);
  }

  /** The management cluster has no `spec`. */
  start(cluster: Cluster, spec?: Pick<ClusterSpec, "kind" | "namespace">): Promise<void> {
    const { plan, append, quote, onCrash } = this.#options;
    const { name, audit, switchedOff } = cluster;
    const registeredAs =
      name === MANAGEMENT
        ? undefined
        : (cluster.registeredAs ?? { kind: spec?.kind, namespace: spec?.namespace ?? "", name });
    const audited = audit !== undefined;
    append({ type: "cluster", cluster: name, audited, keepsDataDeletions: audited, registeredAs, switchedOff });
    const subjects = subjectsOf(plan, name);
    const recorder = new ClusterRecorder(cluster, switchedOff ? withNotReal(subjects) : subjects, (entry) => {
      append(entry);
      if (entry.type === "object") this.#discover(entry);
    });
    if (registeredAs) this.#configured.set(objectKey(clusterConfigurationRef(registeredAs)), recorder);
    this.#clusters.set(name, recorder);
    const settings = { quote, plannedStrings: this.#plannedStrings, show: this.#show, sealer: this.#sealer };
    return this.#inTime((giveUp) => recorder.start(settings, this.#stop.signal, giveUp, onCrash));
  }

  /** Gives what kept it from catching up with any cluster. Such a cluster gets no barrier, so its claims cannot pass. */
  async catchUp(): Promise<string[]> {
    const attempt = (wanted: (name: string) => boolean): Promise<PromiseSettledResult<void>[]> =>
      Promise.allSettled(
        [...this.#clusters].flatMap(([name, recorder]) =>
          wanted(name) ? [this.#inTime((giveUp) => recorder.catchUp(this.#options.now(), giveUp))] : [],
        ),
      );
    // The management cluster first, since its lists say which kinds to record on the others.
    const results = [
      ...(await attempt((name) => name === MANAGEMENT)),
      ...(await attempt((name) => name !== MANAGEMENT)),
    ];
    this.#options.signal.throwIfAborted();
    return results.flatMap((result) => (result.status === "rejected" ? [messageOf(result.reason)] : []));
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Helm's stored manifests and Sveltos's own lists name the kinds. */
  #discover(entry: ObjectEntry): void {
    const here = this.#clusters.get(entry.cluster);
    if (isKind(entry, HELM_RELEASE) && this.#isPlanned(entry)) {
      // Helm does not store the `crds/` of subcharts.
      for (const kind of [CRD, ...((entry.facts as ReleaseFacts).manifest ?? [])]) here?.discover(kind);
    }
    const configured = isKind(entry, CLUSTER_CONFIGURATION) && this.#configured.get(objectKey(entry));
    if (!configured) return;
    const { profiles } = entry.facts as ConfigurationFacts;
    for (const ref of this.#options.plan.revisions.flatMap(
      ({ profile }) => profiles[`${profile.kind}/${profile.name}`] ?? [],
    ))
      (ref.local ? here : configured)?.discover(ref);
  }

  #isPlanned({ namespace, facts }: ObjectEntry): boolean {
    return everyRelease(this.#options.plan).some(
      (release) => release.namespace === namespace && release.name === facts?.release,
    );
  }

  #inTime(work: (giveUp: AbortSignal) => Promise<void>): Promise<void> {
    return this.#limit(() => withTimeout(TIMEOUT_MS, this.#options.signal, work));
  }
}
