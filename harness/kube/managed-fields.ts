import { type PathSegment, valueAt } from "../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, sameJson } from "../util/json.ts";
import type { KubeObject } from "./objects.ts";

/** One entry of an object's `managedFields`. */
export interface FieldManager {
  name: string;
  /** One name may have an entry for each operation and subresource. */
  id: string;
  operation: string;
  time: string;
  fields: JsonObject;
}

const KUBERNETES_MANAGERS =
  /^(kube-(controller-manager|apiserver|scheduler)|kubelet|clusterrole-aggregation-controller)$/;

export function fieldManagersOf({ metadata }: KubeObject): FieldManager[] {
  return objectsIn(metadata.managedFields)
    .filter(({ subresource }) => subresource !== "status")
    .map(({ manager, operation, subresource = "", time = "", fieldsV1 }) => ({
      name: String(manager),
      id: `${manager}/${operation}/${subresource}`,
      operation: String(operation),
      time: String(time),
      fields: isJsonObject(fieldsV1) ? fieldsV1 : {},
    }));
}

export function isKubernetesManager(name: string | undefined): boolean {
  return KUBERNETES_MANAGERS.test(name ?? "");
}

/** The paths in `node` of all that a field set names: leaves, atomic values, and maps and items that it made. */
export function ownedPaths(fields: JsonObject, node: Json | undefined, path: PathSegment[] = []): PathSegment[][] {
  const children = Object.entries(fields).filter(([key]) => key !== ".");
  const own = path.length > 0 && (children.length === 0 || "." in fields) ? [path] : [];
  return own.concat(
    children.flatMap(([key, child]) => {
      const segment = segmentOf(key, node);
      const value = segment === undefined ? undefined : valueAt(node, [segment]);
      return segment === undefined || value === undefined
        ? []
        : ownedPaths(child as JsonObject, value, [...path, segment]);
    }),
  );
}

/** `f:` names a field; `k:` a list's item by its keys; `v:` an item of a set by its value. */
function segmentOf(key: string, node: Json | undefined): PathSegment | undefined {
  const text = key.slice(2);
  if (key.startsWith("f:")) return text;
  const wanted = JSON.parse(text) as Json;
  const isIt = (item: Json): boolean =>
    key.startsWith("k:") && isJsonObject(wanted)
      ? Object.entries(wanted).every(([field, value]) => sameJson(valueAt(item, [field]) ?? value, value))
      : sameJson(item, wanted);
  const index = Array.isArray(node) ? node.findIndex(isIt) : -1;
  return index < 0 ? undefined : index;
}
