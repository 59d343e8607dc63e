import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";

const MINUTE = 60_000;
const withSuffix = (suffix: string): string => `test/**/*.${suffix}.test.ts`;

const quick = { testTimeout: 3 * MINUTE, hookTimeout: 3 * MINUTE };
// One queue after the unit tests. Fleets mostly wait on Sveltos's timers, so it has more workers than there are cores.
const queued = { maxWorkers: 4, sequence: { groupOrder: 1 } };
const withFleets = {
  ...queued,
  globalSetup: ["test/support/provision.ts"],
  testTimeout: 20 * MINUTE,
  hookTimeout: 15 * MINUTE,
  maxConcurrency: 2,
};

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      // Node alone.
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["tools", "smoke", "live"].map(withSuffix),
          ...quick,
          maxWorkers: "100%",
        },
      },
      // A pinned program or a browser, but no cluster.
      { test: { name: "tools", include: [withSuffix("tools")], ...quick, ...queued } },
      // The few live proofs that `npm test` runs.
      { test: { name: "smoke", include: [withSuffix("smoke")], ...withFleets } },
      { test: { name: "live", include: [withSuffix("live")], ...withFleets } },
    ],
  },
});
