import fc from "fast-check";
import { expect, test } from "vitest";
import {
  differingPaths,
  formatPath,
  leavesOf,
  parsePath,
  tryParsePath,
  valueAt,
  withValueAt,
} from "../../harness/util/field-path.ts";

const SEEDED = { seed: 3, numRuns: 300 };
const key = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a.b/c", "__proto__", "constructor", "0", '"]'));
const tree = fc.dictionary(key, fc.jsonValue({ maxDepth: 3 })).map((value) => JSON.parse(JSON.stringify(value)));

test("any path reads back as it was written", () => {
  const path = fc.array(fc.oneof(key, fc.nat(999)), { minLength: 1 });
  fc.assert(
    fc.property(path, (segments) => void expect(parsePath(formatPath(segments))).toEqual(segments)),
    SEEDED,
  );
});

test.each(["", ".a", "a.", "a..b", "a[", "a[01]", "a[-1]", "a[b]", 'a["b]', "a b", "a[0]b"])(
  "%j is no path",
  (text) => {
    expect(tryParsePath(text)).toBeUndefined();
  },
);

test("every leaf is found at its path", () => {
  fc.assert(
    fc.property(tree, (root) => {
      for (const [path, leaf] of Object.entries(leavesOf(root))) expect(valueAt(root, path)).toEqual(leaf);
    }),
    SEEDED,
  );
});

test("setting a leaf changes that leaf alone, and not the original", () => {
  fc.assert(
    fc.property(tree, (root) => {
      const before = JSON.stringify(root);
      for (const path of Object.keys(leavesOf(root))) {
        expect(differingPaths(root, withValueAt(root, path, "\0new")).map(formatPath)).toEqual([path]);
      }
      expect(JSON.stringify(root)).toBe(before);
    }),
    SEEDED,
  );
});

test("what every object inherits is no value", () => {
  expect(valueAt({ a: {} }, "a.constructor")).toBeUndefined();
  expect(valueAt({ a: [1] }, "a.length")).toBeUndefined();
});
