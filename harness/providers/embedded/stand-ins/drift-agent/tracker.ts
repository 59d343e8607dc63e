import type { KubeClient } from "../../../../clients/kube/client.ts";
import { describeRef, type KubeObject, refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, sameJson } from "../../../../util/json.ts";
import { log } from "../runtime/faults.ts";
import { Informers } from "../runtime/informer.ts";
import type { Agent } from "../runtime/site.ts";
import { Baseline, type Hasher } from "./baseline.ts";
import { parseExclusions } from "./exclusions.ts";
import { FEATURES, type Feature, listedObjects } from "./features.ts";
import { driftHash } from "./hash.ts";

/** One feature, from one deploy to the next. */
interface Epoch {
  feature: Feature;
  baselines: Baseline[];
  /** Hashes in the status may still be those of the epoch before. */
  fresh: boolean;
  /** Drift was seen that no flag covers yet. */
  owed: boolean;
  /** A flag was raised for this epoch. */
  reported: boolean;
}

/** Follows one ResourceSummary: takes its baselines, publishes them, and raises its flags. */
export class Tracker {
  readonly #agent: Agent;
  readonly #home: KubeClient;
  readonly #informers: Informers;
  #summary: KubeObject;
  #epochs: Epoch[];
  #hasher: { patches: Json | undefined; hash: Hasher } | undefined;
  #stopped = false;
  /** The version that our last write replaced. Until the watch brings a newer one, there is nothing sound to write. */
  #replaced: string | undefined;

  constructor(agent: Agent, home: KubeClient, summary: KubeObject, kick: () => void) {
    this.#agent = agent;
    this.#home = home;
    this.#informers = new Informers(agent, kick);
    this.#summary = summary;
    this.#epochs = FEATURES.map((feature) => newEpoch(summary, feature));
  }

  /** Must get every version in order: a redeploy shows only as a list that is emptied and filled again. */
  see(summary: KubeObject): void {
    const last = this.#summary;
    const missedSome =
      summary.metadata.uid !== last.metadata.uid ||
      Number(summary.metadata.generation) > Number(last.metadata.generation) + 1;
    this.#epochs = this.#epochs.map((epoch) => {
      const path = ["spec", epoch.feature.list];
      const same = !missedSome && sameJson(valueAt(last, path), valueAt(summary, path));
      return same ? epoch : newEpoch(summary, epoch.feature);
    });
    this.#summary = summary;
  }

  async reconcile(): Promise<void> {
    const [summary, epochs] = [this.#summary, this.#epochs];
    if (this.#stopped || summary.metadata.resourceVersion === this.#replaced) return;
    const status = (field: string): Json | undefined => valueAt(summary, ["status", field]);
    const outdated = epochs.filter(({ fresh, feature }) => fresh && objectsIn(status(feature.hashes)).length > 0);
    if (outdated.length > 0)
      return this.#write(summary, Object.fromEntries(outdated.map(({ feature }) => [feature.hashes, null])));

    for (const epoch of epochs) epoch.fresh = false;
    const hash = this.#hasherFor(valueAt(summary, "spec.patches"));
    await this.#check(epochs, hash);
    if (this.#stopped) return;

    const change: JsonObject = {};
    for (const epoch of epochs) {
      const { flag, hashes } = epoch.feature;
      const entries = epoch.baselines.flatMap((baseline) => baseline.entry(hash));
      if (!sameJson(entries, status(hashes) ?? [])) change[hashes] = entries.length > 0 ? entries : null;
      // The redeploy that this flag brings is still to come, and will undo the later drift too.
      if (epoch.reported && status(flag) === true) epoch.owed = false;
    }
    // Sveltos clears all three flags after acting on those it read earlier. One raised in between would be lost.
    const raising = FEATURES.some(({ flag }) => status(flag) === true) ? [] : epochs.filter(({ owed }) => owed);
    for (const { feature } of raising) change[feature.flag] = true;
    if (Object.keys(change).length > 0) await this.#write(summary, change);
    for (const epoch of raising) Object.assign(epoch, { owed: false, reported: true });
  }

  stop(): void {
    this.#stopped = true;
    this.#informers.keepOnly([]);
  }

  async #check(epochs: Epoch[], hash: Hasher): Promise<void> {
    this.#informers.keepOnly(epochs.flatMap(({ baselines }) => baselines.map(({ query }) => query)));
    const checks = epochs.flatMap((epoch) =>
      epoch.baselines.map(async (baseline) => {
        if (!(await baseline.check(this.#agent.client, this.#informers.of(baseline.query), hash))) return;
        epoch.owed = true;
        log(this.#agent.label, `${describeRef(baseline.listed)} differs from its baseline`);
      }),
    );
    for (const result of await Promise.allSettled(checks)) if (result.status === "rejected") throw result.reason;
  }

  /** Sveltos empties a list before it redeploys, so the precondition keeps its own writes from being reported. */
  async #write(summary: KubeObject, status: JsonObject): Promise<void> {
    const { resourceVersion = "" } = summary.metadata;
    const patch = { metadata: { resourceVersion }, status };
    const written = await this.#home.patch(refOf(summary), patch, { subresource: "status" });
    if (written.metadata.resourceVersion !== resourceVersion) this.#replaced = resourceVersion;
  }

  #hasherFor(patches: Json | undefined): Hasher {
    if (this.#hasher && sameJson(this.#hasher.patches, patches)) return this.#hasher.hash;
    const exclusions = parseExclusions(patches);
    const known = new WeakMap<KubeObject, string>();
    const hash: Hasher = (object) => {
      const digest = known.get(object) ?? driftHash(object, exclusions);
      known.set(object, digest);
      return digest;
    };
    this.#hasher = { patches, hash };
    return hash;
  }
}

function newEpoch(summary: KubeObject, feature: Feature): Epoch {
  const baselines = listedObjects(summary, feature).map((listed) => new Baseline(listed));
  return { feature, baselines, fresh: true, owed: false, reported: false };
}
