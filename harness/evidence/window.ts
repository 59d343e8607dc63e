import { groupOf, type KindRef, kindKey, type ObjectRef } from "../kube/objects.ts";
import { clusterKindOf } from "../sveltos/cluster.ts";
import type { JsonObject } from "../util/json.ts";
import type { Action, ActionName, Actions } from "./actions.ts";
import type { RecordOf } from "./entries.ts";
import type { Version } from "./facts.ts";
import type { History } from "./history.ts";

type Facts = JsonObject | undefined;

/**
 * The evidence as one step sees it. Windows meet end to end, so no record falls between two;
 * while the step runs, its window is open and grows with the history.
 */
export class Window {
  readonly history: History;
  readonly step: string;
  /** The `seq` after which the window begins. */
  readonly from: number;
  readonly to: number;
  readonly end: RecordOf<"step-end"> | undefined;
  /** The first step answers for every write since the cluster's birth. */
  readonly #writesFrom: number;
  /** A gap that closed before this is as if recording had begun later. */
  readonly #firstStep: number;
  readonly #began: number;
  readonly #revision: string | undefined;

  /** Undefined if the step never began. */
  static of(history: History, step: string): Window | undefined {
    const phase = history.of("phase").find(({ name }) => name === `step:${step}`);
    return phase && new Window(history, step, phase.seq);
  }

  private constructor(history: History, step: string, began: number, revision?: string, upTo = Infinity) {
    const ends = history.of("step-end");
    const previous = ends.findLast(({ seq }) => seq < began);
    this.history = history;
    this.step = step;
    this.#began = began;
    this.#revision = revision;
    this.from = previous?.seq ?? began;
    this.#writesFrom = previous?.seq ?? 0;
    this.#firstStep = history.of("phase").find(({ name }) => name.startsWith("step:"))?.seq ?? began;
    this.end = ends.find((end) => end.step === step && end.seq > began);
    this.to = Math.min(this.end?.seq ?? Infinity, upTo);
  }

  /** The same window, less the actions that are about other revisions. */
  about(revision: string): Window {
    return new Window(this.history, this.step, this.#began, revision, this.to);
  }

  /** The same window, as it was at an entry inside it. */
  upTo(seq: number): Window {
    return new Window(this.history, this.step, this.#began, this.#revision, Math.min(seq, this.to));
  }

  /** The first such action of this step. */
  action<Name extends ActionName>(action: Name, cluster?: string): Action<Name> | undefined {
    return this.actions(action, cluster)[0];
  }

  actions<Name extends ActionName>(action: Name, cluster?: string): Action<Name>[] {
    const isOfAnother = (data: object): boolean =>
      this.#revision !== undefined && "revision" in data && data.revision !== this.#revision;
    return this.history
      .actions(this.step, action, cluster)
      .filter(({ seq, data }) => seq <= this.to && !isOfAnother(data));
  }

  /** A CA goes by the name of the step that made it. */
  ca(name: string): Actions["authority-made"] | undefined {
    return this.history.actions(name, "authority-made").find(({ seq }) => seq <= this.to)?.data;
  }

  /** The cluster's SveltosCluster, or its Cluster. */
  registration(cluster: string): ObjectRef {
    const { kind, namespace = "", name = cluster } = this.history.cluster(cluster).about?.registeredAs ?? {};
    return { ...clusterKindOf({ kind }), namespace, name };
  }

  /** The object as it is at the window's end. */
  latest<F extends Facts = Facts>(cluster: string, ref: ObjectRef): Version<F> | undefined {
    return liveAt(this.#versions<F>(cluster, ref, this.to, this.to), this.to);
  }

  atStart<F extends Facts = Facts>(cluster: string, ref: ObjectRef): Version<F> | undefined {
    return liveAt(this.#versions<F>(cluster, ref, this.from, this.from), this.from);
  }

  /** The versions recorded inside the window. */
  changes<F extends Facts = Facts>(cluster: string, ref: ObjectRef): Version<F>[] {
    return this.#versions<F>(cluster, ref, this.from, this.to).filter((version) => this.contains(version));
  }

  /** Every version, of any time. */
  versions<F extends Facts = Facts>(cluster: string, ref: ObjectRef): Version<F>[] {
    return this.#versions(cluster, ref, this.#firstStep, this.to);
  }

  /** A manifest may leave `default` out, or give a namespace to a kind that has none. */
  #versions<F extends Facts>(cluster: string, ref: ObjectRef, from: number, to: number): Version<F>[] {
    this.history.noteRead(cluster, ref, from, to);
    const ofKind = this.history.cluster(cluster).objects.get(kindKey(ref));
    return (ofKind?.get(`${ref.namespace ?? "default"}/${ref.name}`) ??
      ofKind?.get(`/${ref.name}`) ??
      []) as Version<F>[];
  }

  /** Each recorded object's versions. */
  lives<F extends Facts = Facts>(cluster: string, kind?: KindRef): Version<F>[][] {
    return this.#lives(cluster, kind, this.#firstStep, this.to);
  }

  #lives<F extends Facts>(cluster: string, kind: KindRef | undefined, from: number, to: number): Version<F>[][] {
    this.history.noteRead(cluster, kind, from, to);
    const { objects } = this.history.cluster(cluster);
    const kinds = kind ? [objects.get(kindKey(kind))] : [...objects.values()];
    return kinds.flatMap((ofKind) => [...(ofKind?.values() ?? [])]) as Version<F>[][];
  }

  /** The objects of a kind that exist at `seq`, by default the window's end. */
  all<F extends Facts = Facts>(cluster: string, kind: KindRef, seq = this.to): Version<F>[] {
    return this.#lives<F>(cluster, kind, seq, seq).flatMap((versions) => liveAt(versions, seq) ?? []);
  }

  /** The record that shows a kind to be watched. Without one, an object's absence from the evidence means nothing. */
  watching(cluster: string, kind: KindRef): RecordOf<"watch"> | undefined {
    this.history.noteRead(cluster, kind, this.to, this.to);
    const watch = this.history
      .cluster(cluster)
      .watches.findLast((one) => one.kind === kindKey(kind) && one.seq <= this.to);
    return watch?.state === "gap" ? undefined : watch;
  }

  audited(cluster: string): boolean {
    return this.history.cluster(cluster).about?.audited === true;
  }

  writes(cluster: string, from = this.#writesFrom): RecordOf<"write">[] {
    return this.history.cluster(cluster).writes.filter(({ seq }) => seq > from && seq <= this.to);
  }

  /** The writes to an object that succeeded, less those to its status. */
  writesTo(cluster: string, ref: ObjectRef, from = this.#writesFrom): RecordOf<"write">[] {
    const resource = this.history
      .cluster(cluster)
      .watches.find((one) => one.kind === kindKey(ref) && one.resource)?.resource;
    const isNamespace = resource === "namespaces";
    return this.writes(cluster, from).filter(
      (write) =>
        write.resource === resource &&
        write.group === groupOf(ref.apiVersion) &&
        write.subresource !== "status" &&
        write.code < 300 &&
        (write.name === ref.name || write.verb === "deletecollection") &&
        (isNamespace || !write.namespace || write.namespace === (ref.namespace ?? "default")),
    );
  }

  contains({ seq }: { seq: number }): boolean {
    return seq > this.from && seq <= this.to;
  }
}

export function liveAt<F>(versions: Version<F>[], seq: number): Version<F> | undefined {
  const version = versions.findLast((candidate) => candidate.seq <= seq);
  return version?.change === "deleted" ? undefined : version;
}
