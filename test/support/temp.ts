import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const directories: string[] = [];
afterAll(() => {
  for (const directory of directories) rmSync(directory, { recursive: true, force: true });
});

/** An empty directory, with spaces in its name, that lasts until the test file ends. */
export function tempFolder(): string {
  const directory = mkdtempSync(join(tmpdir(), "fleetproof test "));
  directories.push(directory);
  return directory;
}
