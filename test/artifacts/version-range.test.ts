import fc from "fast-check";
import { expect, test } from "vitest";
import { newestAllowedBy } from "../../harness/artifacts/chart-version.ts";

const VERSIONS = ["0.9.0", "v1.2.0", "1.2.5", "1.10.0", "1.11.0-rc.1", "2.0.0", "latest"];

test.each([
  ["1.2", "1.2.5"],
  ["~1.2.0", "1.2.5"],
  ["1.x", "1.10.0"],
  [">=1.0.0, <2.0.0", "1.10.0"],
  [">= 1.0.0, < 2.0.0, != 1.10.0", "1.2.5"],
  [">=1.0.0-0 <2.0.0", "1.11.0-rc.1"],
  ["<1 || 1.2.0", "v1.2.0"],
  ["*", "2.0.0"],
  ["^3", undefined],
])("%s stands for %s", (range, version) => expect(newestAllowedBy(range, VERSIONS)).toBe(version));

test("the order in which versions are offered does not matter", () => {
  const offered = fc.shuffledSubarray(VERSIONS, { minLength: VERSIONS.length });
  fc.assert(
    fc.property(offered, (versions) => newestAllowedBy("^1", versions) === "1.10.0"),
    { seed: 1 },
  );
});
