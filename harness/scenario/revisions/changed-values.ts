import { isHashed } from "../../kube/secrets.ts";
import type { Revision } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { formatPath, parsePath, valueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, sameJson } from "../../util/json.ts";
import { valueReader } from "./changed-paths.ts";

/** A value that is left out is unset. */
export type ValueChange = { path: string; from?: Json; to?: Json };

const VALUES_PATH = /^spec\.helmCharts\[\d+\]\.values/;

/** Old and new values of a stored revision, for an approver and for a report. Secrets stay sealed. */
export function changedValues(before: Revision, after: Revision): ValueChange[] {
  const [had, has] = [valueReader(before.objects), valueReader(after.objects)];
  // Helm values that are a template on either side have no keys to compare, only their text.
  const texts = after.changed.filter(
    (path) => valuesHolding(path) === path && [had(path), has(path)].some((value) => typeof value === "string"),
  );
  return after.changed.flatMap((path): ValueChange | [] => {
    if (texts.includes(path))
      return { path, from: valueAt(profileOf(before), path), to: valueAt(profileOf(after), path) };
    if (texts.includes(valuesHolding(path) ?? "")) return [];
    const whole = { path, from: had(path), to: has(path) };
    const inside = (revision: Revision, value: Json | undefined): Json | undefined => {
      const leaves = isSealed(value) ? sealedLeaves(revision, valuesHolding(path)) : undefined;
      return leaves ? valueAt(leaves, [formatPath(parsePath(path).slice(4))]) : value;
    };
    const [from, to] = [inside(before, whole.from), inside(after, whole.to)];
    return sameJson(from, to) ? whole : { path, from, to };
  });
}

/** Each Helm value that a revision's objects do not show, since their text is sealed. */
export function valuesUnderSeal(revision: Revision): ValueChange[] {
  return objectsIn(valueAt(profileOf(revision), "spec.helmCharts")).flatMap((_, index) => {
    const values = `spec.helmCharts[${index}].values`;
    return Object.entries(sealedLeaves(revision, values) ?? {}).map(([leaf, to]) => ({
      path: formatPath([...parsePath(values), ...parsePath(leaf)]),
      to,
    }));
  });
}

function valuesHolding(path: string): string | undefined {
  return parsePath(path)[3] === "values" ? VALUES_PATH.exec(path)?.[0] : undefined;
}

function isSealed(value: Json | undefined): boolean {
  return typeof value === "string" && isHashed(value);
}

/** One password seals the whole text of a chart's values. The plan's release has each leaf, with only secrets sealed. */
function sealedLeaves(revision: Revision, values: string | undefined): JsonObject | undefined {
  if (values === undefined || !isSealed(valueAt(profileOf(revision), values))) return undefined;
  const chart = (key: string): Json | undefined =>
    valueAt(profileOf(revision), [...parsePath(values).slice(0, -1), key]);
  return revision.deploys.releases.find(
    ({ name, namespace }) => name === chart("releaseName") && namespace === chart("releaseNamespace"),
  )?.values;
}
