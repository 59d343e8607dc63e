import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, vi } from "vitest";
import { archiveOfChart } from "../../harness/artifacts/chart.ts";
import { fetchSources } from "../../harness/sources/fetch.ts";
import { lockSources } from "../../harness/sources/lock.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { startChartRepository, tinyChart } from "../support/chart-repository.ts";

export const how = { progress: () => undefined, signal: new AbortController().signal };
export const [one, two, changed] = [
  tinyChart("app", "1.0.0"),
  tinyChart("app", "v2.0.0"),
  tinyChart("app", "1.0.0", "new"),
];
export const digestOfChart = async (chart) => digestOf(await archiveOfChart(chart));
export const inputError = (text) => ({ name: "InputError", message: expect.stringContaining(text) });
export const HEAD = "apiVersion: fleetproof/v1\nkind: SourceLock\n";

async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), "sources test "));
  const origin = await startChartRepository([one, two]);
  const lockFile = join(folder, "source-lock.yaml");
  vi.stubEnv("FLEETPROOF_CACHE", join(folder, "cache"));
  vi.stubEnv("HELM_REPOSITORY_CONFIG", join(folder, "repositories.yaml"));
  vi.stubEnv("HELM_REGISTRY_CONFIG", join(folder, "registry.json"));
  vi.stubEnv("DOCKER_CONFIG", join(folder, "docker"));
  const request = (version = "1.0.0", repository = origin.repository) => ({
    kind: "chart",
    name: "app",
    chart: "app",
    repository,
    version,
  });
  return {
    folder,
    origin,
    lockFile,
    request,
    lock: (requests = [request()], update = false) => lockSources(requests, lockFile, { ...how, update }),
    fetch: (options = {}, requests = [request()]) =>
      fetchSources(requests, { ...how, lockFile, overrides: {}, ...options }),
    emptyCache: () => rm(join(folder, "cache"), { recursive: true }),
    async save(chart) {
      const file = join(folder, `${chart.digest.slice(7)}.tgz`);
      await writeFile(file, await archiveOfChart(chart));
      return file;
    },
  };
}

export const test = base.extend("t", async ({ task: _ }, { onCleanup }) => {
  const made = await setUp();
  onCleanup(async () => {
    vi.unstubAllEnvs();
    await made.origin.stop();
    await rm(made.folder, { recursive: true });
  });
  return made;
});
