import { setTimeout as delay } from "node:timers/promises";
import { groupOf, type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import { messageOf } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, jsonOf } from "../../util/json.ts";
import { withTimeout } from "../../util/timeout.ts";
import type { KubeClient, Listing, Query } from "./client.ts";
import { backOffMs, hasStatus, KubeError } from "./transport.ts";

export type Change = "listed" | "added" | "modified" | "deleted";

export interface FollowHandlers {
  change(change: Change, object: KubeObject): void;
  /** The objects given so far are all that there are. `served` is false while the cluster lacks the kind. */
  synced?(served: boolean, resourceVersion?: string): void;
  /** Events were lost. A fresh listing follows. */
  gap?(reason: string): void;
  /** A request failed, and will be made again from where it stopped. */
  trouble?(reason: string): void;
}

const WATCH_SECONDS = 300;
const NEW_KIND_MS = 2000;
const SHORT_WATCH_MS = 1000;
const QUICK_TRIES = 3;
const ASK_AGAIN_MS = 3000;
const CRDS: Query = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadataOnly: true };

class LostEvents extends Error {}

/**
 * Lists, then watches, until the signal aborts; waits for a kind that is not served yet.
 * With `since`, it begins at that resource version if the server still has it.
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
  let version: string | undefined;
  let rewindTo = since;
  let failures = 0;
  let isFirstListing = true;
  /** When the kind was first listed, until a watch of it delivers or breaks. */
  let appearedAt = Number.NEGATIVE_INFINITY;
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
    const { name, namespace, uid } = object.metadata;
    if (change === "deleted") known.delete(key);
    else known.set(key, { apiVersion, kind, metadata: { name, namespace, uid } } as KubeObject);
    guarded(() => handlers.change(change, object));
  };
  const replace = (items: KubeObject[], served: boolean, at?: string): void => {
    if (served && isFirstListing) appearedAt = performance.now();
    isFirstListing = !served;
    const listed = new Set(items.map((item) => objectKey(refOf(item))));
    for (const [key, object] of [...known]) if (!listed.has(key)) emit("deleted", object);
    for (const item of items) emit("listed", item);
    guarded(() => handlers.synced?.(served, at));
  };

  while (!signal.aborted) {
    try {
      if (version === undefined) {
        const past = rewindTo && (await client.list({ ...query, at: rewindTo }, signal).catch(() => undefined));
        rewindTo = undefined;
        const listing = past || (await listOnceServed(client, query, () => replace([], false), signal));
        replace(listing.items, true, listing.resourceVersion);
        version = listing.resourceVersion;
      }
      const [opened, from] = [performance.now(), version];
      for await (const { type, object } of watch(client, query, version, signal)) {
        failures = 0;
        appearedAt = Number.NEGATIVE_INFINITY;
        if (type !== "BOOKMARK") emit(type.toLowerCase() as Change, object);
        version = object.metadata.resourceVersion;
      }
      appearedAt = Number.NEGATIVE_INFINITY;
      // A proxy, or a server that is shutting down, may end each watch at once.
      if (performance.now() - opened > SHORT_WATCH_MS) failures = 0;
      else if (version === from) await delay(backOffMs(failures++), undefined, { signal });
    } catch (error) {
      if (handlerError) throw handlerError.error;
      if (signal.aborted) return;
      // Any other failure may have outlasted changes.
      if (!hasStatus(error, 404, 410, 429)) appearedAt = Number.NEGATIVE_INFINITY;
      // A custom kind's watch cache is made on first use, and may begin just after our list. We begin where it does.
      if (hasStatus(error, 410) && performance.now() - appearedAt < NEW_KIND_MS)
        rewindTo = /too old resource version: \d+ \((\d+)\)/.exec(messageOf(error))?.[1];
      if (rewindTo) handlers.trouble?.(messageOf(error));
      else if (error instanceof LostEvents || hasStatus(error, 410)) handlers.gap?.(messageOf(error));
      else if (!hasStatus(error, 404)) handlers.trouble?.(messageOf(error));
      // A 404 means that the kind was removed, which the server does only after deleting its objects.
      if (error instanceof LostEvents || hasStatus(error, 404, 410)) version = undefined;
      // A kind's new watch cache asks for a second, and is ready in far less.
      const asked = error instanceof KubeError && failures >= QUICK_TRIES ? (error.retryAfterMs ?? 0) : 0;
      await delay(Math.max(asked, backOffMs(failures++)), undefined, { signal }).catch(() => undefined);
    }
  }
}

async function listOnceServed(
  client: KubeClient,
  query: Query,
  unserved: () => void,
  signal: AbortSignal,
): ReturnType<KubeClient["list"]> {
  const suffix = `.${groupOf(query.apiVersion)}`;
  const defined = async ({ resourceVersion }: Listing, until: AbortSignal): Promise<void> => {
    for await (const { object } of watch(client, CRDS, resourceVersion, until))
      if (object.metadata.name?.endsWith(suffix)) return;
    await delay(SHORT_WATCH_MS, undefined, { signal: until });
  };
  for (let announced = false; ; announced = true) {
    try {
      return await client.list(query, signal);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
    if (!announced) unserved();
    const definitions = await client.list(CRDS, signal);
    const ofGroup = definitions.items.filter(({ metadata }) => metadata.name.endsWith(suffix));
    // Discovery trails a definition, by any time at all under load, and has no watch of its own.
    if (ofGroup.length > 0) {
      const isNew = ofGroup.some(
        ({ metadata }) => Date.now() - Date.parse(String(metadata.creationTimestamp)) < 10_000,
      );
      if (isNew) await delay(100, undefined, { signal });
      else
        await withTimeout(ASK_AGAIN_MS, signal, (until) => defined(definitions, until)).catch(() =>
          delay(100, undefined, { signal }),
        );
    } else if (announced) await defined(definitions, signal);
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
