import { tryParseDocuments } from "../../files/documents.ts";
import { kubernetesReading } from "../../files/scalars.ts";
import { composeDocuments } from "../../files/syntax.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { isHashed } from "../../kube/secrets.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { formatPath, leavesOf, parsePath, valueAt, withValueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject, objectsIn, sameJson, textOf } from "../../util/json.ts";
import { asSveltosReads } from "./values-yaml.ts";

/** Of Helm values. */
type Reading = "written" | "helm";

/**
 * The leaves at which two revisions differ. Paths start at the profile, and go on inside its Helm values;
 * those of another object start with its name, as `["ConfigMap default/policy"].data.quota`.
 */
export function changedPaths(before: KubeObject[], after: KubeObject[]): string[] {
  const changedIn = (reading: Reading): string[] =>
    changedLeaves(asOneTree(before, reading), asOneTree(after, reading));
  const written = changedIn("written");
  // Only Helm's reading tells 0644 from 644, and yes from "yes". It has `true` for a key that is written `on`.
  const told = new Set(written.map(withHelmKeys));
  return [...written, ...changedIn("helm").filter((path) => !told.has(withHelmKeys(path)))].sort();
}

/** Reads the value at such a path. Inside a value that is sealed, it gives that value's digest. */
export function valueReader(objects: KubeObject[]): (path: string) => Json | undefined {
  const trees = [asOneTree(objects, "helm"), asOneTree(objects, "written")];
  return (path) => {
    const segments = parsePath(path);
    const sealed = segments
      .map((_, length) => textOf(valueAt(trees[0], segments.slice(0, length))))
      .find((holder) => holder !== undefined && isHashed(holder));
    return sealed ?? trees.map((tree) => valueAt(tree, segments)).find((value) => value !== undefined);
  };
}

function withHelmKeys(path: string): string {
  return formatPath(parsePath(path).map((key) => (typeof key === "string" ? String(kubernetesReading(key)) : key)));
}

function changedLeaves(before: JsonObject, after: JsonObject): string[] {
  const [old, next] = [leavesOf(before), leavesOf(after)];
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
  return changed.filter((path) => !isEmptied(path));
}

function asOneTree(objects: KubeObject[], reading: Reading): JsonObject {
  let tree: JsonObject = profileOf({ objects });
  for (const [index, { values }] of objectsIn(valueAt(tree, "spec.helmCharts")).entries()) {
    const parsed = typeof values === "string" ? plainValues(values, reading) : undefined;
    if (parsed) tree = withValueAt(tree, ["spec", "helmCharts", index, "values"], parsed);
  }
  return { ...tree, ...Object.fromEntries(objects.slice(0, -1).map((object) => [describeRef(refOf(object)), object])) };
}

function plainValues(text: string, reading: Reading): JsonObject | undefined {
  if (text.includes("{{")) return undefined;
  const yaml = asSveltosReads(text);
  const documents = tryParseDocuments(yaml, { lenient: true });
  if (!documents) return undefined;
  // Its aliases are now known to be harmless. Paths have each key as it is written, `on` too.
  const values: unknown =
    reading === "helm" ? documents[0]?.value : composeDocuments(yaml, { merge: true })[0].toJS({ maxAliasCount: -1 });
  return isJsonObject(values) ? values : undefined;
}
