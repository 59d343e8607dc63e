import { groupBy } from "../../util/group-by.ts";
import { sameJson } from "../../util/json.ts";
import { shown } from "../../util/words.ts";
import { clipped, code, joined, type Phrase, say } from "../phrase.ts";

export type FieldChange = { path: string; from?: unknown; to?: unknown };

export const SEAL = /sealed:sha256:[0-9a-f]+/g;
export const HIDDEN = "(hidden)";

const MAX_CHARACTERS = 60;
const MAX_FIELDS = 4;
const MAX_VALUES = 5;

/** A secret's digest tells a reader nothing, and a report travels further than its evidence. */
export function withoutSeals(text: string): string {
  return text.replace(SEAL, HIDDEN).replaceAll(`"${HIDDEN}"`, HIDDEN);
}

/** As `replicas: 1 → 2`. A field that changed more than once has each value in turn. */
export function fieldChanges(changes: FieldChange[]): Phrase {
  const each = [...groupBy(changes, ({ path }) => path)].map(([path, steps]) => {
    const values = [steps[0]?.from, ...steps.map(({ to }) => to)];
    const name = code(withoutSeals(path));
    // The plan seals a text as a whole, and then has neither value.
    if (values.every((value) => value === undefined)) return say`${name} differs`;
    const whole = values.map((value) => withoutSeals(shown(value)));
    const texts = fromFirstDifference(whole).map((text) => clipped(text, MAX_CHARACTERS));
    const long = joined(whole, " → ");
    const short =
      texts.length > MAX_VALUES ? joined([...texts.slice(0, 2), "…", ...texts.slice(-1)], " → ") : joined(texts, " → ");
    return say`${name}: ${{ short, long }}`;
  });
  return joined(each, ", ", MAX_FIELDS);
}

/** Two long texts, cut off at the end, would look the same. */
function fromFirstDifference(texts: string[]): string[] {
  const [first = [], ...others] = texts.map((text) => [...text]);
  const shared = first.findIndex((character, index) => others.some((other) => other[index] !== character));
  const start = shared - MAX_CHARACTERS / 3;
  if (start <= 0 || texts.every((text) => text.length <= MAX_CHARACTERS)) return texts;
  return [first, ...others].map((characters) => `…${characters.slice(start).join("")}`);
}

/** Between two sets of values by path. */
export function differences(before: Record<string, unknown>, after: Record<string, unknown>): FieldChange[] {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...next.keys()])]
    .sort()
    .map((path) => ({ path, from: old.get(path), to: next.get(path) }))
    .filter(({ from, to }) => !sameJson(from, to));
}
