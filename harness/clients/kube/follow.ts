import { setTimeout as delay } from "node:timers/promises";
import { groupOf, type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, jsonOf } from "../../util/json.ts";
import { withTimeout } from "../../util/timeout.ts";
import type { KubeClient, Listing, Query } from "./client.ts";
import { oldestListing, replay } from "./replay.ts";
import { servedVersion } from "./served-version.ts";
import { backOffMs, hasStatus, KubeError, unlessStatus } from "./transport.ts";

export type Change = "listed" | "added" | "modified" | "deleted";

export interface FollowHandlers {
  change(change: Change, object: KubeObject): void;
  /** The objects given so far are all that there are. `served` is false while the cluster lacks the kind. */
  synced?(served: boolean, resourceVersion?: string): void;
  /** The server will not go on from where the watch was. `synced` or `gap` follows. */
  interrupted?(): void;
  /** Events were lost. A fresh listing follows. Without this handler, none are sought in etcd's history. */
  gap?(reason: string): void;
  /** Whether no object of the kind ever existed but those given so far, and these. Undefined if nothing shows it. */
  noneUnseen?(others: KubeObject[]): Promise<boolean | undefined>;
  /** The listing that follows is later than was wanted, and these of its objects were written in between. */
  beganLate?(written: KubeObject[]): void;
  /** A request failed, and will be made again from where it stopped. */
  trouble?(reason: string): void;
}

const WATCH_SECONDS = 300;
const SHORT_WATCH_MS = 1000;
const QUICK_TRIES = 3;
const ASK_AGAIN_MS = 3000;
const CRDS: Query = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadataOnly: true };

class LostEvents extends Error {}

/**
 * Lists, then watches, until the signal aborts; waits for a kind that is not served yet.
 * With `since`, it begins at that resource version, or else at the oldest that the server still has.
 * A watch that the server will not resume is replayed from etcd's history.
 * Unlike the client library's informer, it reports every gap. It rejects only if a handler throws.
 */
export async function follow(
  client: KubeClient,
  query: Query,
  handlers: FollowHandlers,
  signal: AbortSignal,
  since?: string,
): Promise<void> {
  const { apiVersion, kind } = query;
  const known = new Map<string, KubeObject>();
  /** Differs from `query` once the kind's CRD has dropped that version. */
  let asked = query;
  /** Up to here, every event was given. */
  let version: string | undefined;
  /** Why no watch can begin at `version`. */
  let ended: Error | undefined;
  let rewindTo = since;
  let failures = 0;
  /** A request has failed since the last event, so the server may have had more to tell. */
  let wasCutOff = false;
  let isHidden = false;
  let [isUnserved, wasServed] = [false, false];
  let handlerError: { error: unknown } | undefined;
  const guarded = (call: () => void): void => {
    try {
      call();
    } catch (error) {
      handlerError = { error };
      throw error;
    }
  };
  const emit = (change: Change, object: KubeObject): void => {
    const key = objectKey(refOf(object));
    const { name, namespace, uid, resourceVersion } = object.metadata;
    if (change === "deleted") known.delete(key);
    else known.set(key, { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } } as KubeObject);
    guarded(() => handlers.change(change, object));
  };
  const replace = (listing?: Listing): void => {
    const { items = [], resourceVersion } = listing ?? {};
    const listed = new Set(items.map((item) => objectKey(refOf(item))));
    for (const [key, { metadata }] of [...known]) {
      const { resourceVersion: _, ...identity } = metadata;
      if (!listed.has(key)) emit("deleted", { apiVersion, kind, metadata: identity });
    }
    for (const item of items) emit("listed", item);
    [version, ended, wasCutOff, isHidden] = [resourceVersion, undefined, false, false];
    isUnserved = !listing;
    wasServed ||= !isUnserved;
    guarded(() => handlers.synced?.(!isUnserved, resourceVersion));
  };
  const unserved = (): void => {
    if (!isUnserved) replace();
  };
  const gap = (reason: string): void => guarded(() => handlers.gap?.(reason));

  /** From as far back as is wanted and can be had, so that the watch then gives all that happened since. */
  const listFrom = async (unservedAt: string | undefined): Promise<Listing> => {
    if (isUnserved && wasServed) {
      const served = await servedVersion(client, query, signal);
      asked = typeof served === "string" ? query : served;
    }
    // Kept until a list succeeds, so that a failed request does not lose it.
    if (handlers.gap) rewindTo = unservedAt ?? rewindTo;
    const at = rewindTo;
    if (at === undefined) return client.list(asked, signal);
    try {
      return await client.list({ ...asked, at }, signal);
    } catch (error) {
      const isFinal = hasStatus(error, 400, 410, 422) || (failures >= QUICK_TRIES && hasStatus(error, 500, 504));
      if (!isFinal) throw error;
      const now = await client.list(asked, signal);
      const oldest = hasStatus(error, 410) ? await oldestListing(client, asked, at, now, signal) : now;
      const written = oldest.items.filter(({ metadata }) => Number(metadata.resourceVersion) > Number(at));
      guarded(() => handlers.beganLate?.(written));
      return oldest;
    }
  };

  const resume = async (from: string, cause: Error): Promise<void> => {
    const now = await unlessStatus(404, client.list(asked, signal));
    if (now) {
      const noneUnseen = async (): Promise<boolean> => (await handlers.noneUnseen?.(now.items)) === true;
      const missed = { from, known: [...known.values()], now, noneUnseen };
      const events = handlers.gap && !isHidden ? await replay(client, asked, missed, signal) : [];
      if (!events) gap(cause.message);
      for (const { change, object } of events ?? []) emit(change, object);
      // A new schema may give an object defaults with no write.
      return replace(now);
    }
    const served = await servedVersion(client, query, signal);
    if (served === "removed") {
      // A watch that was closed in good order may have been closed by an earlier change to the CRD.
      const sawAll = known.size === 0 && ((await handlers.noneUnseen?.([])) ?? !wasCutOff);
      if (!sawAll && !isHidden) gap("the kind was removed before its last events were read");
      // The kind may be back before it is next asked for.
      if (handlers.gap) rewindTo = known.size === 0 ? from : undefined;
      return replace();
    }
    if (served !== "hidden") asked = served;
    else if (!isHidden) {
      isHidden = true;
      gap(`${apiVersion} is no longer served`);
    }
    // Discovery trails a definition, and has no watch of its own.
    await delay(backOffMs(failures++), undefined, { signal });
  };

  while (!signal.aborted) {
    try {
      if (version === undefined) {
        replace(await listOnceServed(client, query, listFrom, unserved, signal));
      } else if (ended) await resume(version, ended);
      if (version === undefined || ended) continue;
      const [opened, from] = [performance.now(), version];
      for await (const { type, object } of watch(client, asked, version, signal)) {
        [failures, wasCutOff] = [0, false];
        if (type !== "BOOKMARK") emit(type.toLowerCase() as Change, object);
        version = object.metadata.resourceVersion;
      }
      // A proxy, or a server that is shutting down, may end each watch at once.
      if (performance.now() - opened > SHORT_WATCH_MS) failures = 0;
      else if (version === from) await delay(backOffMs(failures++), undefined, { signal });
    } catch (error) {
      if (handlerError) throw handlerError.error;
      if (signal.aborted) return;
      if (version !== undefined && (error instanceof LostEvents || hasStatus(error, 404, 410))) {
        ended ??= error as Error;
        handlers.interrupted?.();
      }
      if (!hasStatus(error, 404)) handlers.trouble?.(messageOf(error));
      wasCutOff ||= !hasStatus(error, 404, 429);
      // A kind's new watch cache asks for a second, and is ready in far less.
      const wait = error instanceof KubeError && failures >= QUICK_TRIES ? (error.retryAfterMs ?? 0) : 0;
      await delay(Math.max(wait, backOffMs(failures++)), undefined, { signal }).catch(() => undefined);
    }
  }
}

async function listOnceServed(
  client: KubeClient,
  query: Query,
  list: (unservedAt: string | undefined) => Promise<Listing>,
  unserved: () => void,
  signal: AbortSignal,
): Promise<Listing> {
  const suffix = `.${groupOf(query.apiVersion)}`;
  /** Only a 404 that comes after a resource version shows that the kind was not served at it. */
  let unservedAt: string | undefined;
  let askedAt: string | undefined;
  const defined = async (resourceVersion: string, until: AbortSignal, isUndefined = false): Promise<void> => {
    for await (const { object } of watch(client, CRDS, resourceVersion, until)) {
      askedAt = object.metadata.resourceVersion;
      if (isUndefined) unservedAt = askedAt;
      if (object.metadata.name?.endsWith(suffix)) return;
    }
    await delay(SHORT_WATCH_MS, undefined, { signal: until });
  };
  for (let announced = false; ; announced = true) {
    try {
      return await list(unservedAt);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
    const definitions = await client.list(CRDS, signal);
    [unservedAt, askedAt] = [askedAt, definitions.resourceVersion];
    if (!announced) unserved();
    const ofGroup = definitions.items.filter(({ metadata }) => metadata.name.endsWith(suffix));
    // Discovery trails a definition, by any time at all under load, and has no watch of its own.
    if (ofGroup.length > 0) {
      const isNew = ofGroup.some(
        ({ metadata }) => Date.now() - Date.parse(String(metadata.creationTimestamp)) < 10_000,
      );
      if (isNew) await delay(100, undefined, { signal });
      else
        await withTimeout(ASK_AGAIN_MS, signal, (until) => defined(definitions.resourceVersion, until)).catch(() =>
          delay(100, undefined, { signal }),
        );
    } else if (announced) await defined(definitions.resourceVersion, signal, true);
  }
}

async function* watch(
  client: KubeClient,
  query: Query,
  resourceVersion: string,
  signal: AbortSignal,
): AsyncGenerator<{ type: string; object: KubeObject }> {
  const call = await client.collection(query, "PartialObjectMetadata");
  const parameters = {
    watch: "true",
    allowWatchBookmarks: "true",
    resourceVersion,
    timeoutSeconds: `${WATCH_SECONDS}`,
  };
  const response = await client.transport.open(
    { ...call, query: { ...call.query, ...parameters }, signal },
    (WATCH_SECONDS + 30) * 1000,
  );
  let rest = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const event = jsonOf(line);
      if (!event) throw new LostEvents("the watch sent a line that is not JSON");
      const { type, object } = event as { type: string; object: Json };
      if (type === "ERROR") throw new KubeError(Number(valueAt(object, "code")), String(valueAt(object, "message")));
      yield { type, object: { ...(object as KubeObject), apiVersion: query.apiVersion, kind: query.kind } };
    }
  }
}
