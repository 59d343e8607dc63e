import type { KubeObject } from "../kube/objects.ts";
import { type Reference, referencesOf } from "./references.ts";

/** The little of Sveltos's Go templates that can be known with no cluster. */

export const ACTION = /\{\{.*?\}\}/gs;
export const LABEL_READ =
  /index\s+\$?\.Cluster\.metadata\.labels\s+["`]([^"`]+)["`]|\.Cluster\.metadata\.labels\.(\w+)/g;

export type TemplateCluster = { name: string; namespace: string; labels: Record<string, string> };

/** Fills in the cluster's name, namespace, kind and labels, and leaves all other actions as they are. */
export function fillIn(template: string, { name, namespace, labels }: TemplateCluster): string {
  if (!hasAction(template)) return template;
  const known = new Map([
    [".Cluster.metadata.name", name],
    [".Cluster.metadata.namespace", namespace],
    [".Cluster.kind", "SveltosCluster"],
    ...Object.entries(labels).flatMap(([key, value]): [string, string][] => [
      [`.Cluster.metadata.labels.${key}`, value],
      [`index .Cluster.metadata.labels "${key}"`, value],
    ]),
  ]);
  return template.replace(
    ACTION,
    (action) => known.get(action.slice(2, -2).trim().replace(/\s+/g, " ").replaceAll("`", '"')) ?? action,
  );
}

export function hasAction(text: string): boolean {
  return text.includes("{{");
}

export function labelsIn(actions: string): string[] {
  return [...new Set([...actions.matchAll(LABEL_READ)].map(([, quoted, dotted]) => quoted ?? dotted ?? ""))];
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
export function resolved(reference: Reference, cluster: TemplateCluster): Reference & { namespace: string } {
  const namespace = fillIn(reference.namespace ?? cluster.namespace, cluster);
  return { ...reference, name: fillIn(reference.name, cluster), namespace };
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
