import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { chartArtifact } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { cacheDir } from "../../harness/host/cache.ts";
import { startChartRepository, startHttpsFront, tinyChart } from "../support/chart-repository.ts";
import { startOpenRegistry } from "../support/registry.ts";
import { expectPass, fleetproof, runScenario } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";

const chart = (name: string, repositoryURL: string, chartName: string) => ({
  ...{ repositoryURL, repositoryName: name, chartName, chartVersion: "1.0.0" },
  ...{ releaseName: name, releaseNamespace: "apps" },
});
const PROFILE = {
  apiVersion: "config.projectsveltos.io/v1beta1",
  kind: "ClusterProfile",
  metadata: { name: "apps" },
  spec: {
    clusterSelector: { matchLabels: { environment: "staging" } },
    syncMode: "ContinuousWithDriftDetection",
    helmCharts: [chart("web", "https://charts.test/charts", "web/web"), chart("db", "oci://registry.test/team", "db")],
  },
};
const locked = (name: string) => ({
  ...{ apiVersion: "v1", kind: "ConfigMap", namespace: "apps", name },
  fields: { "data.edition": "locked" },
});
const rollout = { name: "apps", file: "profile.yaml", approval: { by: "platform-team" }, reaches: ["one"] };
const SCENARIO = {
  apiVersion: "fleetproof/v1",
  kind: "Scenario",
  name: "outside-charts",
  clusters: [{ name: "one", labels: { environment: "staging" } }],
  steps: [{ rollout: { ...rollout, expect: [locked("web"), locked("db")] } }],
};

/** Holds no source, and shares the pinned programs. */
function emptyCache(): string {
  const [folder, programs] = [tempFolder(), join(cacheDir(), "programs")];
  mkdirSync(programs, { recursive: true });
  symlinkSync(programs, join(folder, "programs"));
  return folder;
}

test("a profile that names HTTPS and OCI repositories runs unedited, on the locked bytes or not at all", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "profile.yaml"), stringify(PROFILE));
  writeFileSync(join(cwd, "scenario.yaml"), stringify(SCENARIO));
  const [index, registry] = await Promise.all([startChartRepository([]), startOpenRegistry()]);
  const front = await startHttpsFront({ "charts.test": index.url, "registry.test": registry.url }, cwd);
  onTestFinished(async () => void (await Promise.all([front.stop(), index.stop(), registry.stop()])));
  const publishWeb = (edition: string) => index.publish([tinyChart("web", "1.0.0", edition)]);
  const publishDb = async (edition: string) => {
    const artifact = await chartArtifact(tinyChart("db", "1.0.0", edition));
    await openRegistry(registry.url).push("team/db", "1.0.0", artifact, new AbortController().signal);
  };
  const env = { ...front.env, FLEETPROOF_CACHE: emptyCache(), DOCKER_CONFIG: tempFolder() };
  const command = (args: string[], more = {}) => fleetproof(args, { cwd, env: { ...env, ...more } });
  const refusal = (cause: string) => ({ exitCode: 2, stderr: expect.stringContaining(cause) });
  await Promise.all([publishWeb("locked"), publishDb("locked")]);

  expect(await command(["run", "scenario.yaml"])).toMatchObject(refusal("Run `fleetproof lock`"));
  const { stdout, stderr } = await command(["lock", "scenario.yaml", "--json"]);
  const [{ file, sources }] = JSON.parse(stdout || stderr).locks;
  expect(sources).toMatchObject(["web", "db"].map((name) => ({ name, status: "added" })));
  const lock = readFileSync(join(cwd, file), "utf8");

  await publishDb("changed");
  const uncached = { FLEETPROOF_CACHE: emptyCache() };
  expect(await command(["run", "scenario.yaml"], uncached)).toMatchObject(refusal("Digest mismatch: chart db"));
  await Promise.all([publishWeb("changed"), publishDb("locked")]);
  expect(await command(["lock", "scenario.yaml"])).toMatchObject(refusal("Digest mismatch: chart web"));
  expect(readFileSync(join(cwd, file), "utf8")).toBe(lock);
  // This provider has no mirror, so its Sveltos would get the changed chart, whatever the cache holds.
  expect(await command(["run", "scenario.yaml", "--provider", "kubeconfig"])).toMatchObject(
    refusal("Sveltos would pull it straight from there"),
  );

  // With both repositories gone, the cache is enough.
  await Promise.all([index.stop(), registry.stop()]);
  const asked = front.requests.length;
  const run = await runScenario("scenario.yaml", [], { cwd, env });
  expectPass(run);
  expect(front.requests).toHaveLength(asked);
  expect(run.receipt.sources).toEqual(
    sources.map(({ name, address, digest }) => ({ name, url: address, digest, locked: true })),
  );
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(0);
});
