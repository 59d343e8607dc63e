import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const directories: string[] = [];

export function removeTempFolders(): void {
  for (const directory of directories.splice(0)) rmSync(directory, { recursive: true, force: true });
}

/** An empty directory, with spaces in its name, that lasts until the test file ends. */
export function tempFolder(): string {
  const directory = mkdtempSync(join(tmpdir(), "fleetproof test "));
  directories.push(directory);
  return directory;
}
