import { expect, test } from "vitest";
import { hunksOf } from "../../harness/util/line-diff.ts";

test("lines between two changes are left out", () => {
  expect(hunksOf([..."abcde"], [..."aXcdef"])).toEqual([
    { line: 2, removed: ["b"], added: ["X"] },
    { line: 6, removed: [], added: ["f"] },
  ]);
});

test("the hunks turn any short text into any other", () => {
  const texts = Array.from({ length: 63 }, (_, index) => [...(index + 1).toString(2).slice(1)]);
  for (const before of texts)
    for (const after of texts) {
      const text = [...before];
      for (const { line, removed, added } of hunksOf(before, after))
        expect(text.splice(line - 1, removed.length, ...added)).toEqual(removed);
      expect(text).toEqual(after);
    }
});
