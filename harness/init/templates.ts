import type { Manifest } from "../scenario/manifests/manifests.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { isTemplate } from "../sveltos/references.ts";
import { ACTION, labelsIn, patternOf, slotted } from "../sveltos/templates.ts";
import { VERSION_LABEL } from "../sveltos/version-label.ts";
import { stringsIn } from "../util/json.ts";
import type { Labels } from "./labels.ts";

/** The reverse of `fillIn`: the name and labels of a cluster for which a template gives this text. */
export function readBack(template: string, text: string): { name?: string; labels: Labels } | undefined {
  const actions = slotted(template).filter((_, index) => index % 2 === 1);
  if (actions.length === 0) return undefined;
  const [whole, ...values] = patternOf(template).exec(text) ?? [];
  if (!whole || values.includes("")) return undefined;
  const labels = actions.flatMap((action, index) => labelsIn(action).map((key) => [key, values[index]]));
  const name = values[actions.findIndex((action) => /\.Cluster(\.metadata\.n|N)ame\b/.test(action))];
  return { name, labels: Object.fromEntries(labels) };
}

/** The actions, each with its braces, of a profile's strings or of a templated ConfigMap's or Secret's entries. */
export function actionsOf(manifest: Manifest): string[] {
  const texts = isTemplate(manifest.object) ? entriesOf(manifest).map(({ text }) => text) : [];
  return [...texts, ...stringsIn(manifest.object.spec)].flatMap((text) => text.match(ACTION) ?? []);
}

/** The cluster labels that templates read, and that Sveltos does not set itself. Sveltos fails a template that reads a missing one. */
export function labelsReadBy(manifests: Manifest[]): string[] {
  return labelsIn(manifests.flatMap(actionsOf).join("\n")).filter((key) => key !== VERSION_LABEL);
}

/** With each action replaced. Undefined if the template branches or loops, so that its shape is unknown. */
export function withActionsAs(template: string, placeholder: string): string | undefined {
  if (/\{\{-?\s*(if|range|with|define|block)\b/.test(template)) return undefined;
  return template.replace(/^\s*\{\{-?\s*\$\w+\s*:?=.*\}\}\s*$/gm, "").replace(ACTION, placeholder);
}
