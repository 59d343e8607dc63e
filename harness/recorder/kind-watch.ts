import { setTimeout as delay } from "node:timers/promises";
import type { KubeClient, Listing } from "../clients/kube/client.ts";
import { type Change, follow } from "../clients/kube/follow.ts";
import { servedVersion } from "../clients/kube/served-version.ts";
import { backOffMs, unlessStatus } from "../clients/kube/transport.ts";
import type { DeployedFacts, ObjectEntry, WatchEntry } from "../evidence/entries.ts";
import {
  groupOf,
  HELM_RELEASE,
  isKind,
  type KindRef,
  type KubeObject,
  kindKey,
  objectKey,
  refOf,
} from "../kube/objects.ts";
import { OWNER_ANNOTATION, SVELTOS_DOMAIN } from "../sveltos/names.ts";
import type { Subject } from "./subjects.ts";
import { DeployedObject } from "./views/deployed.ts";
import { type ViewSettings, viewOf } from "./views/index.ts";

export interface WatchSink {
  record(entry: Omit<ObjectEntry, "cluster"> | Omit<WatchEntry, "cluster">): void;
  /** The watch moved on, whether or not anything was recorded. */
  advanced(): void;
  /** At most how many objects were ever made, by the audit log up to now. Undefined if it cannot tell. */
  created?(group: string, resource: string): Promise<number | undefined>;
}

/** Records every version of one kind's objects, and can tell when it has caught up. */
export class KindWatch {
  /** The last failed request, for the message when it never catches up. */
  trouble: string | undefined;
  /** The cluster's resource version at the last list. */
  listedAt: string | undefined;
  readonly #client: KubeClient;
  readonly #subject: Subject;
  /** The resource version of every live object, recorded or not. */
  readonly #live = new Map<string, number>();
  /** The paths of those recorded, so that one that stops matching its labels is still followed. */
  readonly #recorded = new Map<string, string[]>();
  readonly #objects = new Map<string, DeployedObject>();
  /** The last entry of each object, less its resource version. */
  readonly #gists = new Map<string, string>();
  /** Of every object that was ever seen, recorded or not. */
  readonly #uids = new Set<string | undefined>();
  /** `resuming`: events may yet be replayed. `lost`: the evidence says that some are missing. */
  #state: "watching" | "resuming" | "lost" = "watching";
  #newest = 0;
  #resource: string | undefined;
  #synced = false;
  /** The last list. It is a new object each time. */
  #sync = { served: false };

  constructor(client: KubeClient, subject: Subject) {
    this.#client = client;
    this.#subject = subject;
  }

  get kind(): KindRef {
    return this.#subject.kind;
  }

  get synced(): boolean {
    return this.#synced;
  }

  /** Whether a write in the audit log may be to one of these objects. */
  covers(group: string, resource: string): boolean {
    return group === groupOf(this.#subject.query.apiVersion) && (this.#resource ?? resource) === resource;
  }

  run(sink: WatchSink, settings: ViewSettings, signal: AbortSignal): Promise<void> {
    const kind = kindKey(this.#subject.kind);
    const handlers = {
      change: (change: Change, object: KubeObject): void => {
        // After the first list, a list that shows a new object shows that it was added.
        const isNew =
          change === "listed" &&
          this.#synced &&
          !this.#live.has(objectKey(refOf({ ...object, ...this.#subject.kind })));
        this.#note(isNew ? "added" : change, { ...object, ...this.#subject.kind }, sink, settings);
        sink.advanced();
      },
      synced: (served: boolean, version?: string): void => {
        this.listedAt ??= version;
        this.#resource = this.#client.knownResource(this.#subject.query)?.plural;
        this.#synced = true;
        this.#sync = { served };
        this.#state = "watching";
        sink.record({ type: "watch", kind, state: served ? "synced" : "unserved", resource: this.#resource });
        sink.advanced();
      },
      interrupted: (): void => {
        if (this.#state === "watching") this.#state = "resuming";
      },
      gap: (reason: string): void => {
        this.#state = "lost";
        sink.record({ type: "watch", kind, state: "gap", reason });
        sink.advanced();
      },
      noneUnseen: (others: KubeObject[]): Promise<boolean | undefined> => this.#noneUnseen(others, sink),
      beganLate: (written: KubeObject[]): void => {
        // What other parties did with their own objects would not have been recorded.
        const missed = written.find(
          (object) => this.#subject.pathsOf(object) || new DeployedObject().next(object, settings.show, settings.quote),
        );
        if (missed) handlers.gap(`the server no longer has the earlier versions of ${missed.metadata.name}`);
      },
      trouble: (reason: string): void => {
        this.trouble = `${kind}: ${reason}`;
      },
    };
    return follow(this.#client, this.#subject.query, handlers, signal, this.#subject.since);
  }

  /** Lists the objects now, and gives a test of whether the watch has delivered all that led up to that list. */
  async mark(signal: AbortSignal): Promise<() => boolean> {
    const sync = this.#sync;
    const listing = await this.#list(signal);
    if (listing === "hidden") return () => this.#state === "lost";
    const { items, resourceVersion } = listing ?? { items: [], resourceVersion: "Infinity" };
    if (resourceVersion !== "Infinity") this.listedAt = resourceVersion;
    const listed = new Set(items.map((item) => objectKey(refOf({ ...item, ...this.#subject.kind }))));
    const newest = items.reduce((most, item) => Math.max(most, Number(item.metadata.resourceVersion)), 0);
    const awaitsDeletion = ([key, version]: [string, number]): boolean =>
      !listed.has(key) && version <= Number(resourceVersion);
    // Only when the watch finds its kind removed does it tell whether it missed anything.
    const awaitsRemoval = (): boolean => !listing && sync.served && this.#sync === sync;
    return () =>
      this.#synced &&
      this.#state === "watching" &&
      this.#newest >= newest &&
      !awaitsRemoval() &&
      ![...this.#live].some(awaitsDeletion);
  }

  /** Undefined if the cluster lacks the kind. */
  async #list(signal: AbortSignal): Promise<Listing | "hidden" | undefined> {
    const query = { ...this.#subject.query, metadataOnly: true };
    const listing = await unlessStatus(404, this.#client.list(query, signal));
    if (listing || !this.#resource) return listing;
    for (let failures = 0; ; failures++) {
      const served = await servedVersion(this.#client, query, signal);
      if (typeof served === "string") return served === "hidden" ? served : undefined;
      const other = await unlessStatus(404, this.#client.list(served, signal));
      if (other) return other;
      // Discovery trails a definition, and has no watch of its own.
      await delay(backOffMs(failures), undefined, { signal });
    }
  }

  /** Each object that was seen took one creation. If the audit log has no more than those, there was no other. */
  async #noneUnseen(others: KubeObject[], sink: WatchSink): Promise<boolean | undefined> {
    const { apiVersion, labelSelector, fieldSelector } = this.#subject.query;
    const isSelection = Boolean(labelSelector || fieldSelector);
    // An object that has left a selection may have come back, and left again.
    if (!this.#resource || (isSelection && this.#uids.size > this.#live.size)) return undefined;
    const seen = new Set([...this.#uids, ...others.map(({ metadata }) => metadata.uid)]);
    const created = await sink.created?.(groupOf(apiVersion), this.#resource);
    if (created === seen.size) return true;
    // The audit log also counts objects outside a selection, and those that were gone before a discovered kind's time.
    const isComparable = !isSelection && this.#subject.since === undefined;
    return isComparable && created !== undefined && created > seen.size ? false : undefined;
  }

  #deployed(key: string, change: Change, object: KubeObject, { show, quote }: ViewSettings): DeployedFacts | undefined {
    if (
      isKind(object, HELM_RELEASE) ||
      (groupOf(object.apiVersion).endsWith(SVELTOS_DOMAIN) && !object.metadata.annotations?.[OWNER_ANNOTATION])
    )
      return undefined;
    const known = this.#objects.get(key) ?? new DeployedObject();
    // A deletion that only a list revealed comes with no content.
    const isBare = change === "deleted" && object.metadata.resourceVersion === undefined;
    const deployed = isBare
      ? this.#gists.has(key) && !this.#recorded.has(key)
        ? {}
        : undefined
      : known.next(object, show, quote);
    if (change === "deleted" && !deployed) this.#objects.delete(key);
    else this.#objects.set(key, known);
    return deployed;
  }

  #note(change: Change, object: KubeObject, sink: WatchSink, settings: ViewSettings): void {
    const key = objectKey(refOf(object));
    const version = Number(object.metadata.resourceVersion ?? 0);
    const paths = this.#subject.pathsOf(object) ?? this.#recorded.get(key);
    const deployed = this.#deployed(key, change, object, settings);
    if (paths || deployed) {
      const view = { ...viewOf(object, paths ?? [], settings), deployed };
      const gist = JSON.stringify([
        change === "deleted",
        { ...view, rv: "", deployed: { ...deployed, changes: 0, by: 0 } },
      ]);
      // A list after the first repeats what is recorded, and a claim would take that for a change.
      const isRepeat = change === "listed" && this.#live.get(key) === version;
      if ((paths && !isRepeat) || deployed?.changes || gist !== this.#gists.get(key))
        sink.record({ type: "object", change, ...view });
      this.#gists.set(key, gist);
    }
    this.#uids.add(object.metadata.uid);
    this.#newest = Math.max(this.#newest, version);
    if (change === "deleted") {
      this.#live.delete(key);
      this.#recorded.delete(key);
      return;
    }
    this.#live.set(key, version);
    if (paths) this.#recorded.set(key, paths);
  }
}
