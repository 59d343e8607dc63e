import { pathFrom } from "../artifacts/kustomization.ts";
import type { KubeObject } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import type { Json } from "../util/json.ts";
import { clusterObject, type RegisteredCluster, templateData } from "./cluster.ts";
import { evaluateTemplate, piecesOf } from "./go-template.ts";
import { profileOf } from "./profile.ts";
import { type Reference, referencesOf } from "./references.ts";
import { Unknowable } from "./template-functions.ts";

/** The little of Sveltos's Go templates that can be known with no cluster. */

const DATA = ["Cluster", "InfrastructureProvider", "KubeadmControlPlane"];
export const ACTION = /\{\{.*?\}\}/gs;

/** A field of a template's data, as `.Cluster.spec.topology`, or one key of that, as `index .Cluster.metadata.labels "a"`. */
const FIELD_READ = new RegExp(
  `(index\\s+)?\\$?(?<![\\w)])((?:${DATA.map((root) => `\\.${root}`).join("|")})(?:\\.\\w+)*)(?:\\s+["\`]([^"\`]+)["\`])?`,
  "g",
);

/** Fills in each action that only inserts one of the cluster's fields, and leaves all others as they are. */
export function fillIn(template: string, cluster: RegisteredCluster): string {
  if (!hasAction(template)) return template;
  const data = templateData(cluster);
  return template.replace(ACTION, (action) => {
    const body = action.slice(2, -2).trim();
    const [path] = body.match(FIELD_READ)?.[0] === body ? fieldsIn(body) : [];
    const value = path && valueAt(data, path);
    return typeof value === "string" || typeof value === "boolean" || Number.isInteger(value) ? String(value) : action;
  });
}

/** What a field of a profile gives on a cluster, if that is known. `objects` are those that `templateResourceRefs` may name. */
export function valueOn(
  cluster: RegisteredCluster,
  template: string,
  profile: KubeObject,
  objects: KubeObject[],
): string | undefined {
  const resource = (identifier: Json): Json => {
    const reference = confinedReferences(profile).find(
      ({ path }) => path[1] === "templateResourceRefs" && valueAt(profile, [...path, "identifier"]) === identifier,
    );
    // A Secret's values must not reach the plan.
    const known = [clusterObject(cluster), ...objects].filter(({ kind }) => kind !== "Secret");
    const named = reference && resolved(reference, cluster);
    const found = named && known.find((object) => mayName(named, object));
    if (!found || hasAction(named.name)) throw new Unknowable();
    return found;
  };
  return evaluateTemplate(template, templateData(cluster), {
    getResource: resource,
    getField: (identifier, path) => valueAt(resource(identifier), String(path).split(".")) ?? null,
  });
}

/** The paths that actions read in a template's data. */
export function fieldsIn(actions: string): string[][] {
  return [...actions.matchAll(FIELD_READ)].map(([, isIndexed, path = "", key]) => [
    ...path.slice(1).split("."),
    ...(isIndexed && key ? [key] : []),
  ]);
}

export function withoutFields(actions: string): string {
  return actions.replace(FIELD_READ, "");
}

export function hasAction(text: string): boolean {
  return text.includes("{{");
}

export function labelsIn(actions: string): string[] {
  const labels = fieldsIn(actions).filter((path) => path.join(".").startsWith("Cluster.metadata.labels."));
  return [...new Set(labels.map(([, , , key = ""]) => key))];
}

/** What a template may give, whatever its actions do. Each of its slots is a group. */
export function patternOf(template: string): RegExp {
  const pieces = slotted(template).map((piece, index) => (index % 2 ? "(.*)" : piece.replace(/\W/g, "\\$&")));
  return new RegExp(`^${pieces.join("")}$`, "s");
}

/** Text and slots, by turns. A slot is an action, or all from the first branch to the last action, whose text may not appear. */
export function slotted(template: string): string[] {
  const pieces = piecesOf(template);
  const first = pieces.findIndex((piece, index) => index % 2 === 1 && /^(if|range|with|define|block)\b/.test(piece));
  return first < 0 ? pieces : [...pieces.slice(0, first), pieces.slice(first, -1).join(" "), ...pieces.slice(-1)];
}

/** A Profile reads from its own namespace, whatever a reference says. */
export function confinedReferences(profile: KubeObject): Reference[] {
  return referencesOf(profile)
    .filter(({ kind }) => kind)
    .map((reference) => ({ ...reference, namespace: profile.metadata.namespace ?? reference.namespace }));
}

/** The reference as Sveltos reads it for one cluster. */
export function resolved(reference: Reference, cluster: RegisteredCluster): Reference & { namespace: string } {
  const filled = (template: string): string => {
    if (!hasAction(template)) return template;
    const data = { ...templateData(cluster), ClusterName: cluster.name, ClusterNamespace: cluster.namespace };
    return evaluateTemplate(template, data) ?? fillIn(template, cluster);
  };
  const namespace = filled(reference.namespace ?? cluster.namespace);
  const directories = reference.directories?.map(filled);
  return { ...reference, name: filled(reference.name), namespace, ...(directories && { directories }) };
}

/** Whether a reference names the object, or does for some cluster. */
export function mayName({ kind, name, namespace }: Reference, object: KubeObject): boolean {
  const fits = (template: string, text: string): boolean =>
    hasAction(template) ? patternOf(template).test(text) : template === text;
  const { metadata } = object;
  return (
    kind === object.kind &&
    fits(name, metadata.name) &&
    (namespace === undefined || metadata.namespace === undefined || fits(namespace, metadata.namespace))
  );
}

/** Whether a file of a Flux source lies in one of these directories, on some cluster. */
export function liesIn(directories: string[]): (file: string) => boolean {
  const patterns = directories.map((written) => {
    const pieces = slotted(written).map((piece, index) => (index % 2 ? "{{}}" : piece));
    // What follows an action that prints nothing may be the `./` that leads the path.
    const directory = pathFrom(
      ".",
      pieces
        .join("")
        .replace(/^(\{\{\}\}\s*)+\.?\/?/, "{{}}")
        .trim(),
    );
    return directory === "." ? /^/ : new RegExp(`${patternOf(directory).source.slice(0, -1)}(/|$)`);
  });
  return (file) => patterns.some((pattern) => pattern.test(file));
}

/** Among a revision's objects: the Flux sources whose files its profile reads. */
export function fluxSourcesOf(objects: KubeObject[]): KubeObject[] {
  const references = confinedReferences(profileOf({ objects })).filter(({ directories }) => directories);
  return objects.filter((object) => references.some((reference) => mayName(reference, object)));
}
