import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { isTemplate } from "../sveltos/references.ts";
import { stringsIn } from "../util/json.ts";
import type { Labels } from "./labels.ts";

/** The little of Sveltos's Go templates that can be known with no cluster. */

const ACTION = /\{\{.*?\}\}/gs;
const LABEL = /index\s+\.Cluster\.metadata\.labels\s+["`]([^"`]+)["`]|\.Cluster\.metadata\.labels\.(\w+)/g;

/** Fills in the cluster's name, namespace, kind and labels, and leaves all other actions as they are. */
export function fillIn(template: string, { name, namespace, labels }: ClusterSpec): string {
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

/** The reverse of `fillIn`: the name and labels of a cluster for which a template gives this text. */
export function readBack(template: string, text: string): { name?: string; labels: Labels } | undefined {
  const actions = template.match(ACTION) ?? [];
  if (actions.length === 0) return undefined;
  const literals = template.split(ACTION).map((literal) => literal.replace(/\W/g, "\\$&"));
  const [whole, ...values] = new RegExp(`^${literals.join("(.+)")}$`).exec(text) ?? [];
  if (!whole) return undefined;
  const labels = actions.flatMap((action, index) => labelsIn(action).map((key) => [key, values[index]]));
  const name =
    values[actions.findIndex((action) => action.includes(".Cluster.metadata.name") && !action.includes("namespace"))];
  return { name, labels: Object.fromEntries(labels) };
}

/** The actions, each with its braces, of a profile's strings or of a templated ConfigMap's or Secret's entries. */
export function actionsOf(manifest: Manifest): string[] {
  const texts = isTemplate(manifest.object) ? entriesOf(manifest).map(({ text }) => text) : [];
  return [...texts, ...stringsIn(manifest.object.spec)].flatMap((text) => text.match(ACTION) ?? []);
}

/** The cluster labels that templates read. Sveltos fails a template that reads a missing one. */
export function labelsReadBy(manifests: Manifest[]): string[] {
  return labelsIn(manifests.flatMap(actionsOf).join("\n"));
}

function labelsIn(actions: string): string[] {
  return [...new Set([...actions.matchAll(LABEL)].map(([, quoted, dotted]) => quoted ?? dotted ?? ""))];
}

/** With each action replaced. Undefined if the template branches or loops, so that its shape is unknown. */
export function withActionsAs(template: string, placeholder: string): string | undefined {
  if (/\{\{-?\s*(if|range|with|define|block)\b/.test(template)) return undefined;
  return template.replace(/^\s*\{\{-?\s*\$\w+\s*:?=.*\}\}\s*$/gm, "").replace(ACTION, placeholder);
}
