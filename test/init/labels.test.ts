import fc from "fast-check";
import { expect, test } from "vitest";
import { matchingLabels, nearMisses } from "../../harness/init/labels.ts";
import { selects } from "../../harness/sveltos/selection.ts";
import { profile } from "./profiles.ts";

const VALUES = ["a", "b", "other", ""];
const key = fc.constantFrom("env", "tier");
const term = fc.oneof(
  fc.record({ key, operator: fc.constantFrom("In", "NotIn"), values: fc.subarray(VALUES, { minLength: 1 }) }),
  fc.record({ key, operator: fc.constantFrom("Exists", "DoesNotExist") }),
);
const selectors = fc.record({
  matchLabels: fc.dictionary(key, fc.constantFrom(...VALUES), { maxKeys: 1 }),
  matchExpressions: fc.array(term, { minLength: 1, maxLength: 4 }),
});
const ALL_LABELS = [undefined, ...VALUES, "z"].flatMap((env, _, values) =>
  values.map((tier) => JSON.parse(JSON.stringify({ env, tier }))),
);

test("labels are found exactly when some cluster can match, and each near miss misses", () => {
  const property = fc.property(selectors, fc.nat(3), fc.subarray(["env", "zone"]), (clusterSelector, turn, wanted) => {
    const matches = (labels) => selects(profile({ clusterSelector }), { name: "c", namespace: "fleet", labels });
    const labels = matchingLabels(clusterSelector, turn, wanted);
    expect(labels !== undefined).toBe(ALL_LABELS.some(matches));
    if (!labels) return;
    expect(matches(labels)).toBe(true);
    const misses = nearMisses(clusterSelector, labels);
    expect(misses).not.toEqual([]);
    expect(misses.filter(matches)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
