import { type KindRef, kindKey } from "../kube/objects.ts";
import type { StandIn } from "../plan/fleet.ts";
import type { Revision } from "../plan/plan.ts";
import type { Action, ActionName } from "./actions.ts";
import type { Entry, EvidenceRecord, RecordOf } from "./entries.ts";
import type { Version } from "./facts.ts";

/** Events of one kind were lost. They would have been recorded at about `seq`. */
export interface Gap {
  cluster: string;
  /** As `kindKey` writes it, or `audit`. */
  kind: string;
  reason: string;
  seq: number;
  /** The `seq` from which the kind's objects are known again. */
  until: number;
}

/** A gap in what was read. `inPassing`: all kinds were looked through, and this one was not asked for. */
export type GapRead = { gap: Gap; inPassing: boolean };

/** One cluster's part of the evidence, each list in the order of recording. */
export class ClusterHistory {
  /** By kind, then `<namespace>/<name>`. */
  readonly objects = new Map<string, Map<string, Version[]>>();
  readonly writes: RecordOf<"write">[] = [];
  readonly watches: RecordOf<"watch">[] = [];
  /** Each with whether it counts as many records as there are. */
  readonly barriers: (RecordOf<"barrier"> & { complete: boolean })[] = [];
  readonly gaps: Gap[] = [];
  about: RecordOf<"cluster"> | undefined;
  #count = 0;

  append(record: RecordOf<"cluster" | "watch" | "object" | "write" | "barrier">): void {
    if (record.type === "cluster") this.about = record;
    if (record.type === "barrier") this.barriers.push({ ...record, complete: record.count === this.#count });
    if (record.type === "write") this.writes.push(record);
    if (record.type === "object") this.#appendVersion(record as Version);
    if (record.type === "write" || record.type === "object") this.#count++;
    if (record.type !== "watch") return;
    this.watches.push(record);
    const { cluster, kind, seq, state, reason } = record;
    if (state === "gap") this.gaps.push({ cluster, kind, reason: `${kind}: ${reason}`, seq, until: Infinity });
    else for (const gap of this.gaps) if (gap.kind === kind) gap.until = Math.min(gap.until, seq);
  }

  /** From here on, nothing shows that the recorder has caught up. */
  auditLostBy(seq: number): Gap | undefined {
    return this.gaps.find((gap) => gap.kind === "audit" && gap.seq <= seq);
  }

  #appendVersion(version: Version): void {
    const ofKind = entryOf(this.objects, kindKey(version), () => new Map<string, Version[]>());
    const versions = entryOf(ofKind, `${version.namespace ?? ""}/${version.name}`, () => []);
    const last = versions.at(-1);
    // A watch gives every version, so a generation that is skipped was lost.
    if (
      last?.uid === version.uid &&
      version.change === "modified" &&
      (version.generation ?? 0) > (last.generation ?? 0) + 1
    ) {
      const { cluster, kind, name, seq } = version;
      this.gaps.push({
        cluster,
        kind: kindKey(version),
        reason: `${kind} ${name} skipped a generation`,
        seq,
        until: seq,
      });
    }
    versions.push(version);
  }
}

/** The evidence so far, indexed for claims. */
export class History {
  readonly #byType = new Map<string, EvidenceRecord[]>();
  readonly #clusters = new Map<string, ClusterHistory>();
  readonly #actions = new Map<string, RecordOf<"action">[]>();
  #gapsRead: GapRead[] | undefined;

  append(record: EvidenceRecord): void {
    entryOf(this.#byType, record.type, () => []).push(record);
    switch (record.type) {
      case "action":
        entryOf(this.#actions, actionKey(record.step, record.action, record.cluster), () => []).push(record);
        entryOf(this.#actions, record.action, () => []).push(record);
        break;
      case "cluster":
      case "watch":
      case "object":
      case "write":
      case "barrier":
        this.cluster(record.cluster).append(record);
    }
  }

  of<T extends Entry["type"]>(type: T): RecordOf<T>[] {
    return (this.#byType.get(type) ?? []) as RecordOf<T>[];
  }

  /** Judge 1's recorder kept only workloads, and the objects that the plan names. */
  get hasDeployedObjects(): boolean {
    return this.of("run")[0]?.judge !== 1;
  }

  /** Runs `read`, and gives the gaps in all that it read through any window. */
  traced<T>(read: () => T): [T, GapRead[]] {
    const gaps: GapRead[] = [];
    this.#gapsRead = gaps;
    try {
      return [read(), gaps];
    } finally {
      this.#gapsRead = undefined;
    }
  }

  /** For `traced`: a kind's objects, or those of all kinds, were read as they were from one `seq` to another. */
  noteRead(cluster: string, kind: KindRef | undefined, from: number, to: number): void {
    for (const gap of this.cluster(cluster).gaps) {
      const isOfKind = kind ? gap.kind === kindKey(kind) : gap.kind !== "audit";
      if (isOfKind && gap.seq <= to && gap.until > from) this.#gapsRead?.push({ gap, inPassing: !kind });
    }
  }

  stoodIn(part: StandIn): boolean {
    return this.of("component").some(({ name, kind }) => kind === "stand-in" && name === part);
  }

  cluster(name: string): ClusterHistory {
    return entryOf(this.#clusters, name, () => new ClusterHistory());
  }

  actions<Name extends ActionName>(step: string, action: Name, cluster?: string): Action<Name>[] {
    return (this.#actions.get(actionKey(step, action, cluster)) ?? []) as Action<Name>[];
  }

  /** The actions of one name, in every step. */
  all<Name extends ActionName>(action: Name): Action<Name>[] {
    return (this.#actions.get(action) ?? []) as Action<Name>[];
  }

  /** The first time that this was done with a revision, in any step. */
  first<Name extends "validated" | "approved" | "published">(action: Name, { id }: Revision): Action<Name> | undefined {
    return this.all(action).find(({ data }) => data.revision === id);
  }
}

export function historyOf(records: EvidenceRecord[]): History {
  const history = new History();
  for (const record of records) history.append(record);
  return history;
}

function actionKey(step: string, action: string, cluster = ""): string {
  return `${step}/${action}/${cluster}`;
}

function entryOf<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
