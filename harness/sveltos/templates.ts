import { pathFrom } from "../artifacts/kustomization.ts";
import type { KubeObject } from "../kube/objects.ts";
import { valueAt } from "../util/field-path.ts";
import { type RegisteredCluster, templateData } from "./cluster.ts";
import { profileOf } from "./profile.ts";
import { type Reference, referencesOf } from "./references.ts";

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

/** What a template may give, whatever its actions do. Each action is a group. */
export function patternOf(template: string): RegExp {
  const literals = template.split(ACTION).map((literal) => literal.replace(/\W/g, "\\$&"));
  return new RegExp(`^${literals.join("(.+)")}$`);
}

/** A Profile reads from its own namespace, whatever a reference says. */
export function confinedReferences(profile: KubeObject): Reference[] {
  return referencesOf(profile)
    .filter(({ kind }) => kind)
    .map((reference) => ({ ...reference, namespace: profile.metadata.namespace ?? reference.namespace }));
}

/** The reference as Sveltos reads it for one cluster. */
export function resolved(reference: Reference, cluster: RegisteredCluster): Reference & { namespace: string } {
  const namespace = fillIn(reference.namespace ?? cluster.namespace, cluster);
  const directories = reference.directories?.map((directory) => fillIn(directory, cluster));
  return { ...reference, name: fillIn(reference.name, cluster), namespace, ...(directories && { directories }) };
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
    // Whatever follows a template's first action may be text of one branch alone.
    const branches = /\{\{-?\s*(if|range|with|\$)/.test(written);
    const directory = pathFrom(".", (branches ? written.replace(/\{\{.*/s, "{{}}") : written).replace(ACTION, "{{}}"));
    return directory === "."
      ? /^/
      : new RegExp(`${patternOf(directory).source.slice(0, -1).replaceAll("(.+)", ".*")}(/|$)`);
  });
  return (file) => patterns.some((pattern) => pattern.test(file));
}

/** Among a revision's objects: the Flux sources whose files its profile reads. */
export function fluxSourcesOf(objects: KubeObject[]): KubeObject[] {
  const references = confinedReferences(profileOf({ objects })).filter(({ directories }) => directories);
  return objects.filter((object) => references.some((reference) => mayName(reference, object)));
}
