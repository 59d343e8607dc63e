import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readSnapshot, writeSnapshot } from "../../../../harness/providers/embedded/snapshot/cache.ts";
import { digestOf, shortDigest } from "../../../../harness/util/digest.ts";
import { tempFolder } from "../../../support/temp.ts";

const [KEY, OTHER] = [digestOf("one"), digestOf("other")];
const SNAPSHOT = { "clusterroles/view": "dmlldw==" };
let folder: string;
const fileOf = (key: string) => join(folder, shortDigest(key));

beforeEach(() => {
  const cache = tempFolder();
  vi.stubEnv("FLEETPROOF_CACHE", cache);
  folder = join(cache, "snapshots");
});
afterEach(() => void vi.unstubAllEnvs());

test("a snapshot is read back under its own key alone", async () => {
  expect(await readSnapshot(KEY)).toBeUndefined();
  await writeSnapshot(KEY, SNAPSHOT);
  copyFileSync(fileOf(KEY), fileOf(OTHER));
  expect(await readSnapshot(KEY)).toEqual(SNAPSHOT);
  expect(await readSnapshot(OTHER)).toBeUndefined();
});

test("a file that is cut short or has a changed bit is not used", async () => {
  await writeSnapshot(KEY, SNAPSHOT);
  const whole = readFileSync(fileOf(KEY));
  for (let index = 0; index < whole.length; index += 7)
    for (const damaged of [whole.subarray(0, index), whole.map((byte, at) => (at === index ? byte ^ 1 : byte))]) {
      writeFileSync(fileOf(KEY), damaged);
      expect(await readSnapshot(KEY)).toBeUndefined();
    }
});

test("writers at once leave one whole file", async () => {
  const versions = [1, 2, 3, 4].map((size) => ({ "clusterroles/view": "AAAA".repeat(size * 10_000) }));
  await Promise.all(versions.map((version) => writeSnapshot(KEY, version)));
  expect(versions).toContainEqual(await readSnapshot(KEY));
  expect(readdirSync(folder)).toHaveLength(1);
});
