import { SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { isJsonObject, type Json, type JsonObject } from "../../util/json.ts";

const SERVER_METADATA = [
  "creationTimestamp",
  "deletionGracePeriodSeconds",
  "deletionTimestamp",
  "generation",
  "managedFields",
  // Owners are named by uid, so on another cluster the garbage collector would delete the object.
  "ownerReferences",
  "resourceVersion",
  "selfLink",
  "uid",
];
const SERVER_ANNOTATIONS = ["kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision"];

/** An object as its author wrote it: less all that `kubectl get -o yaml` adds. */
export function withoutServerFields(object: JsonObject): JsonObject {
  const authored = without(object, ["status"]);
  if (!isJsonObject(object.metadata)) return authored;
  const metadata = without(object.metadata, SERVER_METADATA);
  const { annotations, finalizers } = metadata;
  if (isJsonObject(annotations)) metadata.annotations = without(annotations, SERVER_ANNOTATIONS);
  if (Array.isArray(finalizers)) {
    metadata.finalizers = finalizers.filter((name) => !String(name).includes(SVELTOS_DOMAIN));
  }
  const empty = ["annotations", "labels", "finalizers", "namespace"].filter((key) => isEmpty(metadata[key]));
  return { ...authored, metadata: without(metadata, empty) };
}

/** The API server drops a field with no value. A selector's label with none is kept, to be refused: dropped, it would widen the rollout. */
export function withoutNulls(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isJsonObject(value)) return value;
  const kept = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(kept.map(([key, child]) => [key, key === "matchLabels" ? child : withoutNulls(child)]));
}

export function without(object: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

function isEmpty(value: Json | undefined): boolean {
  return !value ? value !== false && value !== 0 : typeof value === "object" && Object.keys(value).length === 0;
}
