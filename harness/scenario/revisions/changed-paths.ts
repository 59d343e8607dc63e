import { parse } from "yaml";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { isWithin, leavesOf, valueAt, withValueAt } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject, objectsIn, sameJson } from "../../util/json.ts";

/**
 * The leaves at which two revisions differ. Paths start at the profile, and go on inside its Helm values;
 * those of another object start with its name, as `["ConfigMap default/policy"].data.quota`.
 */
export function changedPaths(before: KubeObject[], after: KubeObject[]): string[] {
  const [old, next] = [leavesOf(asOneTree(before)), leavesOf(asOneTree(after))];
  const changed = [...new Set([...Object.keys(old), ...Object.keys(next)])].filter(
    (path) => !sameJson(old[path], next[path]),
  );
  // A map that became empty is already told by the leaves that left it.
  const isEmptied = (path: string): boolean =>
    [old[path], next[path]].every((value) => value === undefined || (value !== null && typeof value === "object")) &&
    changed.some((other) => other !== path && isWithin(other, path));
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
  const values: unknown = text.includes("{{") ? undefined : parse(text, { merge: true, logLevel: "silent" });
  return isJsonObject(values) ? values : undefined;
}
