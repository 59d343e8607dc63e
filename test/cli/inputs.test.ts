import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scenarioFiles, shardOf } from "../../harness/cli/inputs.ts";
import { totalsText } from "../../harness/cli/run-result.ts";
import { combineStatuses } from "../../harness/cli/status.ts";
import { tempFolder } from "../support/temp.ts";

test("shards share out every run exactly once, and evenly", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(30), (count, more) => {
      const items = Array.from({ length: count + more }, (_, index) => index);
      const shards = Array.from({ length: count }, (_, index) => shardOf(items, `${index + 1}/${count}`));
      expect(shards.flat().sort((a, b) => a - b)).toEqual(items);
      expect(shards[0].length - shards.at(-1).length).toBeLessThanOrEqual(1);
    }),
    { seed: 8 },
  );
});

test.each(["0/2", "3/2", "1", "a/b", "", "3/3"])("--shard %j of two runs is refused", (shard) => {
  expect(() => shardOf(["a", "b"], shard)).toThrow("--shard");
});

test("a folder stands for the scenarios directly in it, each once", () => {
  const folder = tempFolder();
  mkdirSync(join(folder, "deeper.yaml"));
  for (const name of ["b.ts", "a.yaml", "source-lock.yaml", "notes.md", ".a.yaml", "a.test.ts"])
    writeFileSync(join(folder, name), "");
  expect(scenarioFiles([folder, join(folder, "a.yaml")]).map((file) => basename(file))).toEqual(["a.yaml", "b.ts"]);
  expect(() => scenarioFiles([join(folder, "deeper.yaml")])).toThrow("holds no scenario");
});

test.each([
  [[0, 3, 1, 4, 2], 2],
  [[0, 3, 1, 4], 4],
  [[0, 3, 1], 1],
  [[0, 3], 3],
  [[0, 0], 0],
  [[2, 130], 130],
  [[], 3],
])("statuses %j give %i", (statuses, status) => expect(combineStatuses(statuses)).toBe(status));

test("a scenario whose runs disagree is called flaky", () => {
  const runs = [
    ["a", "pass"],
    ["a", "fail"],
    ["b", "pass"],
    ["b", "pass"],
  ].map(([file, outcome]) => ({ file, outcome, summary: "" }));
  expect(totalsText(runs)).toBe("flaky: a (1 pass, 1 fail)\n4 runs: 3 pass, 1 fail\n");
});
