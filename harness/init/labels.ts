import { matchesSelector, requirementsOf } from "../kube/selector.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";

type Selector = NonNullable<ProfileSpec["clusterSelector"]>;
export type Labels = Record<string, string>;

/**
 * Labels that a selector matches; undefined if none do. Where it allows several values, `turn` picks among them.
 * It also gives a value to each of `wanted`, unless the selector forbids that.
 */
export function matchingLabels(selector: Selector, turn: number, wanted: string[] = []): Labels | undefined {
  const labels: Labels = {};
  for (const key of new Set([...selectorKeys(selector), ...wanted])) {
    const allowed = candidatesFor(selector, key).filter((value) => allows(selector, key, value));
    if (allowed.length === 0) return undefined;
    const present = allowed.filter((value) => value !== undefined);
    const choices = wanted.includes(key) && present.length > 0 ? present : allowed;
    const value = choices[turn % choices.length];
    if (value !== undefined) labels[key] = value;
  }
  return labels;
}

/** Each way in which matching labels can miss the selector by one label. */
export function nearMisses(selector: Selector, matching: Labels): Labels[] {
  return selectorKeys(selector).flatMap((key) => {
    const wrong = candidatesFor(selector, key).filter((value) => !allows(selector, key, value));
    const { [key]: _, ...rest } = matching;
    return wrong.toReversed().map((value) => (value === undefined ? rest : { ...rest, [key]: value }));
  });
}

export function selectorKeys(selector: Selector = {}): string[] {
  return [...new Set(requirementsOf(selector).map(({ key }) => key))];
}

/** One of each value that the selector can tell apart: absent, each that it names, and one that it does not. */
function candidatesFor(selector: Selector, key: string): (string | undefined)[] {
  const named = requirementsOf(selector).flatMap(
    (requirement) => (requirement.key === key && requirement.values) || [],
  );
  let other = named.length > 0 ? "other" : "example";
  while (named.includes(other)) other += "x";
  return [undefined, ...new Set(named), other];
}

function allows(selector: Selector, key: string, value: string | undefined): boolean {
  const matchExpressions = requirementsOf(selector).filter((term) => term.key === key);
  const labels = value === undefined ? {} : { [key]: value };
  return matchesSelector(labels, { matchExpressions });
}
