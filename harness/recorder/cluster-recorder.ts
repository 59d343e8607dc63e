import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Entry, WriteEntry } from "../evidence/entries.ts";
import { dataDeletedBy } from "../kube/data-holders.ts";
import { isKind, type KindRef, MANAGEMENT } from "../kube/objects.ts";
import type { AuditLog, Cluster } from "../providers/provider.ts";
import { isAlwaysAudited } from "../providers/shared/audit-policy.ts";
import { messageOf, RigError } from "../util/errors.ts";
import { withTimeout } from "../util/timeout.ts";
import { mayHaveCreated, readAuditLine } from "./audit-line.ts";
import { KindWatch, type WatchSink } from "./kind-watch.ts";
import { discoveredSubject, type Subject } from "./subjects.ts";
import type { ViewSettings } from "./views/index.ts";

const AUDIT_TIMEOUT_MS = 20_000;
const MARKER = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "fleetproof-marker", namespace: "default" } };

/** One cluster's watches and audit log, into the evidence. */
export class ClusterRecorder {
  readonly #cluster: Cluster;
  readonly #append: (entry: Entry) => void;
  readonly #watches: KindWatch[];
  readonly #progress = new EventEmitter().setMaxListeners(0);
  /** The markers that the audit log has yet to show. */
  readonly #awaited = new Set<string>();
  /** How many requests made, or may have made, an object. By `<resource>.<group>`. */
  readonly #creations: Map<string, number>;
  #isAuditLost = false;
  #count = 0;
  /** Set once recording has started. */
  #run: ((watch: KindWatch) => void) | undefined;
  /** A resource version from before all that Sveltos has yet to be seen deploying. */
  #since: string | undefined;

  constructor(cluster: Cluster, subjects: Subject[], append: (entry: Entry) => void) {
    this.#cluster = cluster;
    this.#append = append;
    this.#creations = new Map(Object.entries(cluster.audit?.createdBefore ?? {}));
    this.#watches = subjects.map((subject) => new KindWatch(cluster.client, subject));
  }

  /** Resolves when each kind is listed. Recording goes on until `stop` aborts; a crash goes to `onCrash`. */
  async start(
    settings: Omit<ViewSettings, "withManagers">,
    stop: AbortSignal,
    giveUp: AbortSignal,
    onCrash: (error: unknown) => void,
  ): Promise<void> {
    const { audit, name: cluster } = this.#cluster;
    const sink: WatchSink = {
      record: (entry) => this.#record({ cluster, ...entry }),
      advanced: () => this.#progress.emit("advanced"),
      created: (group, resource) => this.#created(group, resource, stop),
    };
    this.#run = (watch) => void watch.run(sink, { ...settings, withManagers: !audit }, stop).catch(onCrash);
    this.#watches.forEach(this.#run);
    await this.#until(() => this.#watches.every(({ synced }) => synced), giveUp);
    this.#since = this.#watches[0]?.listedAt;
    audit?.follow((line) => this.#read(line, audit), stop).catch((error: unknown) => this.#lostAudit(messageOf(error)));
  }

  /** Records a kind that Sveltos deploys, from the last barrier on, and so from before its first write. */
  discover(kind: KindRef): void {
    if (this.#watches.some((watch) => isKind(watch.kind, kind))) return;
    const watch = new KindWatch(this.#cluster.client, discoveredSubject(kind, this.#since));
    this.#watches.push(watch);
    this.#run?.(watch);
  }

  /** Records a barrier once the evidence holds all that the cluster had done by `since`. */
  async catchUp(since: number, giveUp: AbortSignal): Promise<void> {
    const watches = [...this.#watches];
    const marks = await Promise.all(watches.map((watch) => watch.mark(giveUp)));
    const isAuditRead = await this.#markAudit(giveUp);
    await this.#until(() => isAuditRead() && marks.every((reached) => reached()), giveUp);
    // What it caught up with may have named another kind.
    if (this.#watches.length > watches.length) return this.catchUp(since, giveUp);
    this.#since = watches[0]?.listedAt;
    this.#append({ type: "barrier", cluster: this.#cluster.name, since, count: this.#count });
  }

  /** Gives a test of whether the audit log has been read up to now. */
  async #markAudit(giveUp: AbortSignal): Promise<() => boolean> {
    const marker = randomUUID();
    if (this.#cluster.audit) {
      this.#awaited.add(marker);
      // A dry run is logged like any write, and leaves nothing behind. A refused one is logged too.
      await this.#cluster.client
        .create(MARKER, { dryRun: true, auditId: marker, signal: giveUp })
        .catch(() => undefined);
    }
    return () => !this.#awaited.has(marker);
  }

  async #created(group: string, resource: string, stop: AbortSignal): Promise<number | undefined> {
    if (!this.#cluster.audit || !isAlwaysAudited(group, resource)) return undefined;
    try {
      await withTimeout(AUDIT_TIMEOUT_MS, stop, async (giveUp) => this.#until(await this.#markAudit(giveUp), giveUp));
    } catch {
      return undefined;
    }
    return this.#isAuditLost ? undefined : (this.#creations.get(`${resource}.${group}`) ?? 0);
  }

  async #until(condition: () => boolean, giveUp: AbortSignal): Promise<void> {
    try {
      while (!condition()) await once(this.#progress, "advanced", { signal: giveUp });
    } catch {
      const troubles = this.#watches.flatMap(({ trouble }) => trouble ?? []);
      throw new RigError([`the recorder did not catch up with ${this.#cluster.name}`, ...troubles].join("; "));
    }
  }

  #read(line: string, audit: AuditLog): void {
    let event: ReturnType<typeof readAuditLine>;
    try {
      event = readAuditLine(line, audit);
    } catch {
      this.#lostAudit("a line could not be read");
      return;
    }
    if (event.write && mayHaveCreated(event.write)) {
      const key = `${event.write.resource}.${event.write.group}`;
      this.#creations.set(key, (this.#creations.get(key) ?? 0) + 1);
    }
    if (event.write && this.#matters(event.write)) this.#record({ cluster: this.#cluster.name, ...event.write });
    if (this.#awaited.delete(event.id)) this.#progress.emit("advanced");
  }

  /** All that Sveltos writes to a workload cluster, anybody's deletion of data, and any write to the spec of a watched kind. */
  #matters({ actor, verb, group, resource, subresource }: Omit<WriteEntry, "cluster">): boolean {
    if (dataDeletedBy({ verb, group, resource })) return true;
    if (actor === "sveltos" && this.#cluster.name !== MANAGEMENT) return true;
    return subresource !== "status" && this.#watches.some((watch) => watch.covers(group, resource));
  }

  #lostAudit(reason: string): void {
    this.#isAuditLost = true;
    this.#record({ type: "watch", cluster: this.#cluster.name, kind: "audit", state: "gap", reason });
  }

  #record(entry: Entry): void {
    if (entry.type === "object" || entry.type === "write") this.#count++;
    this.#append(entry);
  }
}
