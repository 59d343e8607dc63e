import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";

const MINUTE = 60_000;

const first = { maxWorkers: "100%" };
// One queue for all the rest. Fleets mostly wait on Sveltos's timers, so it has more workers than there are cores.
const queued = { maxWorkers: 4, sequence: { groupOrder: 1 } };
const withFleets = {
  ...queued,
  globalSetup: ["test/support/provision.ts"],
  testTimeout: 20 * MINUTE,
  hookTimeout: 15 * MINUTE,
  maxConcurrency: 2,
};

/** By the suffix of a file's name, as in `run.live.test.ts`. A file with none is a unit test. */
const SUFFIXES = {
  /** Unit tests that call `vi.mock`, and so cannot share a process. */
  mocked: first,
  /** The few live proofs that `npm test` runs. */
  smoke: withFleets,
  live: withFleets,
  /** Node alone, but exhaustive, or starts the command line again and again. */
  slow: queued,
  /** A pinned program or a browser, but no cluster. */
  tools: queued,
};

const filesWith = (suffix: string): string => `test/**/*.${suffix}.test.ts`;

function project(name: string, settings: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  const setupFiles = ["test/support/after-file.ts"];
  return { test: { name, setupFiles, testTimeout: 3 * MINUTE, hookTimeout: 3 * MINUTE, ...settings } };
}

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      // Loading the modules afresh for each file would take as long as the tests do.
      project("unit", {
        ...first,
        isolate: false,
        include: ["test/**/*.test.ts"],
        exclude: Object.keys(SUFFIXES).map(filesWith),
      }),
      ...Object.entries(SUFFIXES).map(([name, settings]) => project(name, { ...settings, include: [filesWith(name)] })),
    ],
  },
});
