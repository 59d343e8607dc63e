import fc from "fast-check";
import { expect, test } from "vitest";
import { amountOf } from "../../harness/kube/quantity.ts";

test.each([
  [0.5, "500m"],
  ["1.5Gi", "1536Mi"],
  ["1e3", "1k"],
  ["1E", "1e18"],
  ["+.1", "100000u"],
  ["-1", "-1000m"],
  ["0.1n", "1n"],
  [1e21, "1000E"],
])("%s is %s", (a, b) => {
  expect(amountOf(a)).toBeDefined();
  expect(amountOf(a)).toBe(amountOf(b));
});

test.each(["", ".", "Mi", "1K", "1gi", "1 m", "1e", true, null])("%j is no quantity", (value) => {
  expect(amountOf(value)).toBeUndefined();
});

test("a suffix is exact at any size", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 2n ** 63n }), (count) => {
      expect(amountOf(`${count}Ki`)).toBe(amountOf(`${count * 1024000n}m`));
      expect(amountOf(`${count}Ki`)).not.toBe(amountOf(`${count * 1024n + 1n}`));
    }),
  );
});
