import { type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import type { KubeClient, Listing, Query } from "./client.ts";
import { hasStatus, unlessStatus } from "./transport.ts";

export type WatchEvent = { change: "added" | "modified" | "deleted"; object: KubeObject };

export interface Missed {
  /** The last resource version that the watch delivered. */
  from: string;
  /** The objects as they were then. Their names and resource versions are enough. */
  known: KubeObject[];
  now: Listing;
  /** Whether it is certain that no object came and went unseen, besides those in `now`. */
  noneUnseen(): Promise<boolean>;
}

type State = { revision: number; objects: Map<string, KubeObject> };

/** Up to here, reading every revision is cheap, and rests on nothing but etcd. */
const FEW_REVISIONS = 100;
/** Spares the server, and the wait. A list counts once more for every 100 objects. */
const MAX_LISTS = 5000;

/**
 * The events that a watch cache no longer has, or undefined if they cannot be had. No watch can get past the cache,
 * but a list at an exact resource version does. Each of etcd's revisions is one write, so the lists at two
 * neighbouring revisions differ by one event.
 */
export async function replay(
  client: KubeClient,
  query: Query,
  { from, known, now, noneUnseen }: Missed,
  signal: AbortSignal,
): Promise<WatchEvent[] | undefined> {
  const last = stateOf(now.items, Number(now.resourceVersion));
  const revisions = last.revision - Number(from);
  // An aggregated API's resource versions need not be numbers.
  if (!(revisions >= 0)) return undefined;
  let listsLeft = MAX_LISTS / (1 + now.items.length / 100);
  const list = async (revision: number, narrowed: Partial<Query>): Promise<State> => {
    if (--listsLeft < 0) throw new OutOfReach();
    return stateOf((await client.list({ ...query, ...narrowed, at: `${revision}` }, signal)).items, revision);
  };
  const whole = async (key: string, { metadata }: KubeObject, revision: number): Promise<KubeObject> => {
    const fieldSelector = [query.fieldSelector ?? [], `metadata.name=${metadata.name?.replace(/[\\,=]/g, "\\$&")}`];
    const object = (await list(revision, { fieldSelector: fieldSelector.flat().join() })).objects.get(key);
    if (!object) throw new OutOfReach();
    return object;
  };
  // Any write leaves an object with a new resource version, so all that like lists can hide is one that came and went.
  const between = async (a: State, b: State, skipsAlike: boolean): Promise<WatchEvent[]> => {
    const changed = changedKeys(a, b);
    if (b.revision - a.revision > 1) {
      if (skipsAlike && changed.length === 0) return [];
      const middle = await list(Math.floor((a.revision + b.revision) / 2), { metadataOnly: true });
      return [...(await between(a, middle, skipsAlike)), ...(await between(middle, b, skipsAlike))];
    }
    const events: WatchEvent[] = [];
    for (const key of changed) {
      const [before, after] = [a.objects.get(key), b.objects.get(key)];
      if (after) events.push({ change: before ? "modified" : "added", object: await whole(key, after, b.revision) });
      else if (before) {
        const object = await whole(key, before, a.revision);
        const metadata = { ...object.metadata, resourceVersion: `${b.revision}` };
        events.push({ change: "deleted", object: { ...object, metadata } });
      }
    }
    return events;
  };
  const read = (skipsAlike: boolean): Promise<WatchEvent[] | undefined> =>
    between(stateOf(known, Number(from)), last, skipsAlike).catch((error: unknown) =>
      // 410: etcd has compacted the revision. The others: this server has no such lists.
      error instanceof OutOfReach || hasStatus(error, 400, 410, 422) ? undefined : Promise.reject(error),
    );
  const readAll = async (): ReturnType<typeof read> => (revisions < listsLeft ? read(false) : undefined);
  const readChanges = async (): ReturnType<typeof read> => ((await noneUnseen()) ? read(true) : undefined);
  const [first, second] = revisions <= FEW_REVISIONS ? [readAll, readChanges] : [readChanges, readAll];
  return (await first()) ?? second();
}

/** The list at the oldest revision that etcd has kept, which lies after `compacted` and no later than `now`. */
export async function oldestListing(
  client: KubeClient,
  query: Query,
  compacted: string,
  now: Listing,
  signal: AbortSignal,
): Promise<Listing> {
  let [lost, kept, oldest] = [Number(compacted), Number(now.resourceVersion), now];
  while (kept - lost > 1) {
    const middle = Math.floor((lost + kept) / 2);
    const listing = await unlessStatus(410, client.list({ ...query, at: `${middle}` }, signal));
    if (listing) [kept, oldest] = [middle, listing];
    else lost = middle;
  }
  return oldest;
}

class OutOfReach extends Error {}

function stateOf(items: KubeObject[], revision: number): State {
  return { revision, objects: new Map(items.map((item) => [objectKey(refOf(item)), item])) };
}

function changedKeys(a: State, b: State): string[] {
  const versionIn = ({ objects }: State, key: string): unknown => objects.get(key)?.metadata.resourceVersion;
  return [...new Set([...a.objects.keys(), ...b.objects.keys()])].filter(
    (key) => versionIn(a, key) !== versionIn(b, key),
  );
}
