import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

/** For `expect.poll`, on a loaded machine. */
export const PATIENTLY = { timeout: 60_000, interval: 25 };

/** A folder, with a space in its name, that holds this test's own state and cache. */
export async function sandbox(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "fleetproof test-"));
  vi.stubEnv("FLEETPROOF_STATE", join(folder, "state"));
  vi.stubEnv("FLEETPROOF_CACHE", join(folder, "cache"));
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  return folder;
}
