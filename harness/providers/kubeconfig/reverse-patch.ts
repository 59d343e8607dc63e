import { APPLICATION_PREFIX, ARGOCD_MANAGER } from "../../kube/argocd.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, sameJson } from "../../util/json.ts";

/** Field sets, as `managedFields` gives them, cut down to the field in hand. */
interface Owners {
  ours: Json[];
  theirs: Json[];
}

/** The merge patch that takes `now` back to `before`, but for the fields that another manager has set since. */
export function reversePatch(before: KubeObject, now: KubeObject): JsonObject {
  const patch = reverse(contentOf(before), contentOf(now), ownersOf(now));
  return isJsonObject(patch) ? patch : {};
}

/** True if others manage an object's fields and the harness manages none, so that the harness did not make it. */
export function isForeign(object: KubeObject): boolean {
  const { ours, theirs } = ownersOf(object);
  return ours.length === 0 && theirs.length > 0;
}

/** What a writer sets: no status, and no metadata but labels and annotations. */
export function contentOf({ metadata, status: _, ...rest }: KubeObject): JsonObject {
  return { ...rest, metadata: { labels: metadata.labels ?? {}, annotations: metadata.annotations ?? {} } };
}

/** Undefined where nothing is to change. A list is one value, as it is to a merge patch. */
function reverse(before: Json | undefined, now: Json | undefined, owners: Owners): Json | undefined {
  if (sameJson(before, now)) return undefined;
  const shared = owners.theirs.length > 0;
  if (!isJsonObject(now) || !(isJsonObject(before) || (before === undefined && shared)))
    return shared && owners.ours.length === 0 ? undefined : (before ?? null);
  // An atomic map, such as a selector, is owned whole, and its keys have no owners of their own.
  if (owners.ours.length === 0 && owners.theirs.some((fields) => sameJson(fields, {}))) return undefined;
  const changes = [...new Set([...Object.keys(before ?? {}), ...Object.keys(now)])].flatMap((key) => {
    const below = (sets: Json[]): Json[] => sets.flatMap((fields) => valueAt(fields, [`f:${key}`]) ?? []);
    const inner = { ours: below(owners.ours), theirs: below(owners.theirs) };
    const change = reverse(valueAt(before, [key]), valueAt(now, [key]), inner);
    return change === undefined ? [] : [[key, change] as const];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

function ownersOf(object: KubeObject): Owners {
  const owners: Owners = { ours: [], theirs: [] };
  const isOurs = (manager: string): boolean =>
    manager.startsWith("fleetproof") || (manager === ARGOCD_MANAGER && isSyncedForUs(object));
  for (const { manager, subresource, fieldsV1 } of objectsIn(object.metadata.managedFields))
    if (subresource !== "status") owners[isOurs(String(manager)) ? "ours" : "theirs"].push(fieldsV1 ?? {});
  return owners;
}

/** Argo CD marks each object with its Application's name, in one of two places. */
function isSyncedForUs({ metadata }: KubeObject): boolean {
  const marks = [
    metadata.annotations?.["argocd.argoproj.io/tracking-id"],
    metadata.labels?.["app.kubernetes.io/instance"],
  ];
  return marks.some((mark) => mark?.startsWith(APPLICATION_PREFIX));
}
