import type { KubeClient } from "../clients/kube/client.ts";
import { type Change, follow } from "../clients/kube/follow.ts";
import { hasStatus } from "../clients/kube/transport.ts";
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
  /** The last entry of each deployed object that the plan does not name, less its resource version. */
  readonly #gists = new Map<string, string>();
  #newest = 0;
  #resource: string | undefined;
  #synced = false;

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
        sink.record({ type: "watch", kind, state: served ? "synced" : "unserved", resource: this.#resource });
        sink.advanced();
      },
      // A server ends a kind's watches when its CRD changes. What Sveltos deploys is judged by UID and content,
      // which the next list shows.
      gap: (reason: string): void => {
        if (this.#subject.since === undefined) sink.record({ type: "watch", kind, state: "gap", reason });
      },
      trouble: (reason: string): void => {
        this.trouble = `${kind}: ${reason}`;
      },
    };
    return follow(this.#client, this.#subject.query, handlers, signal, this.#subject.since);
  }

  /** Lists the objects now, and gives a test of whether the watch has delivered all that led up to that list. */
  async mark(signal: AbortSignal): Promise<() => boolean> {
    const { items, resourceVersion } = await this.#client
      .list({ ...this.#subject.query, metadataOnly: true }, signal)
      .catch((error: unknown) => {
        if (hasStatus(error, 404)) return { items: [], resourceVersion: "Infinity" };
        throw error;
      });
    if (resourceVersion !== "Infinity") this.listedAt = resourceVersion;
    const listed = new Set(items.map((item) => objectKey(refOf({ ...item, ...this.#subject.kind }))));
    const newest = items.reduce((most, item) => Math.max(most, Number(item.metadata.resourceVersion)), 0);
    const awaitsDeletion = ([key, version]: [string, number]): boolean =>
      !listed.has(key) && version <= Number(resourceVersion);
    return () => this.#synced && this.#newest >= newest && ![...this.#live].some(awaitsDeletion);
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
    const deployed = isBare ? (this.#gists.has(key) ? {} : undefined) : known.next(object, show, quote);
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
      if (paths || deployed?.changes || gist !== this.#gists.get(key)) sink.record({ type: "object", change, ...view });
      if (!paths) this.#gists.set(key, gist);
    }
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
