import { tryParseDocuments } from "../../files/documents.ts";
import { composeDocuments } from "../../files/syntax.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { formatPath, leavesOf, parsePath, valueAt, withValueAt } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject, objectsIn, sameJson } from "../../util/json.ts";
import { asSveltosReads } from "./values-yaml.ts";

/**
 * The leaves at which two revisions differ. Paths start at the profile, and go on inside its Helm values;
 * those of another object start with its name, as `["ConfigMap default/policy"].data.quota`.
 */
export function changedPaths(before: KubeObject[], after: KubeObject[]): string[] {
  const [old, next] = [leavesOf(asOneTree(before)), leavesOf(asOneTree(after))];
  const changed = [...new Set([...Object.keys(old), ...Object.keys(next)])].filter(
    (path) => !sameJson(old[path], next[path]),
  );
  const parents = new Set(
    changed.map(parsePath).flatMap((path) => path.map((_, length) => formatPath(path.slice(0, length)))),
  );
  // A map that became empty is already told by the leaves that left it.
  const isEmptied = (path: string): boolean =>
    [old[path], next[path]].every((value) => value === undefined || (value !== null && typeof value === "object")) &&
    parents.has(path);
  return changed.filter((path) => !isEmptied(path)).sort();
}

function asOneTree(objects: KubeObject[]): JsonObject {
  let tree: JsonObject = profileOf({ objects });
  for (const [index, { values }] of objectsIn(valueAt(tree, "spec.helmCharts")).entries()) {
    const parsed = typeof values === "string" ? plainValues(values) : undefined;
    if (parsed) tree = withValueAt(tree, ["spec", "helmCharts", index, "values"], parsed);
  }
  return { ...tree, ...Object.fromEntries(objects.slice(0, -1).map((object) => [describeRef(refOf(object)), object])) };
}

function plainValues(text: string): JsonObject | undefined {
  if (text.includes("{{")) return undefined;
  const yaml = asSveltosReads(text);
  if (!tryParseDocuments(yaml, { lenient: true })) return undefined;
  // Its aliases are now known to be harmless. Paths have each key as it is written, `on` too.
  const values: unknown = composeDocuments(yaml, { merge: true })[0].toJS({ maxAliasCount: -1 });
  return isJsonObject(values) ? values : undefined;
}
