import { unescapeToken } from "rfc6902/pointer.js";
import { parse } from "yaml";
import { groupOf, type KubeObject } from "../../../../kube/objects.ts";
import { matchesSelector, parseSelector } from "../../../../kube/selector.ts";
import { type PathSegment, valueAt, withValueAt } from "../../../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, textOf } from "../../../../util/json.ts";

export interface Exclusion {
  applies(object: KubeObject): boolean;
  /** A JSON Pointer. */
  path: string;
}

/** Reads a ResourceSummary's `spec.patches`. Throws on anything but the `remove` patches that Sveltos writes. */
export function parseExclusions(patches: Json | undefined): Exclusion[] {
  return objectsIn(patches).flatMap(({ patch, target }) => {
    const operations: unknown = parse(String(patch));
    const applies = targetTest(isJsonObject(target) ? target : {});
    return (Array.isArray(operations) ? operations : [operations]).map((operation: unknown) => {
      const path = isJsonObject(operation) && operation.op === "remove" ? textOf(operation.path) : undefined;
      if (!path?.startsWith("/"))
        throw new Error(`the patch ${JSON.stringify(patch)} is not supported by the stand-in: it must remove a /path`);
      return { applies, path };
    });
  });
}

/** A copy less the excluded paths. As in Sveltos, a path that the object lacks is passed over. */
export function withoutExcluded(object: KubeObject, exclusions: Exclusion[]): Partial<KubeObject> {
  return exclusions.filter(({ applies }) => applies(object)).reduce((rest, { path }) => remove(rest, path), object);
}

function remove(object: KubeObject, pointer: string): KubeObject {
  const path: PathSegment[] = [];
  for (const token of pointer.split("/").slice(1)) {
    const key = unescapeToken(token);
    path.push(Array.isArray(valueAt(object, path)) && /^\d+$/.test(key) ? Number(key) : key);
  }
  return valueAt(object, path) === undefined ? object : withValueAt(object, path, undefined);
}

/** A Kustomize target: each name is a regular expression that must match whole. */
function targetTest(target: JsonObject): (object: KubeObject) => boolean {
  const [group, version, kind, namespace, name] = ["group", "version", "kind", "namespace", "name"].map(
    (field) => new RegExp(`^(?:${textOf(target[field]) || ".*"})$`),
  ) as [RegExp, RegExp, RegExp, RegExp, RegExp];
  const labels = parseSelector(textOf(target.labelSelector) ?? "");
  const annotations = parseSelector(textOf(target.annotationSelector) ?? "");
  return ({ apiVersion, metadata, ...object }) =>
    group.test(groupOf(apiVersion)) &&
    version.test(apiVersion.slice(apiVersion.indexOf("/") + 1)) &&
    kind.test(object.kind) &&
    namespace.test(metadata.namespace ?? "") &&
    name.test(metadata.name) &&
    matchesSelector(metadata.labels, labels) &&
    matchesSelector(metadata.annotations, annotations);
}
