import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { blobArtifact, chartArtifact } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { cacheDir } from "../../harness/host/cache.ts";
import { startChartRepository, startHttpsFront, tinyChart } from "../support/chart-repository.ts";
import { startOpenRegistry } from "../support/registry.ts";
import { repository, settings, write } from "../support/repository.ts";
import { expectPass, fleetproof, runScenario } from "../support/run.ts";
import { fluxRef, fluxSource, pushFiles, startBucket, startGitServer } from "../support/source-servers.ts";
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
    policyRefs: [
      { remoteURL: { url: "https://charts.test/url.yaml" } },
      { remoteURL: { url: "oci://registry.test/team/artifact:1" } },
      fluxRef("GitRepository", "git", "apps"),
      fluxRef("Bucket", "bucket", "apps"),
    ],
    kustomizationRefs: [fluxRef("OCIRepository", "oci", "apps")],
  },
};
const locked = (name: string) => ({
  ...{ apiVersion: "v1", kind: "ConfigMap", namespace: "apps", name },
  fields: { "data.edition": "locked" },
});
const manifest = (name: string) => stringify(settings(name, { edition: "locked" }, "apps"));
const NAMES = ["web", "db", "url", "artifact", "git", "bucket", "oci"];
const rollout = { name: "apps", file: "profile.yaml", approval: { by: "platform-team" }, reaches: ["one"] };
const SCENARIO = {
  apiVersion: "fleetproof/v1",
  kind: "Scenario",
  name: "outside-charts",
  clusters: [{ name: "one", labels: { environment: "staging" } }],
  steps: [{ rollout: { ...rollout, expect: NAMES.map(locked) } }],
};

/** Holds no source, and shares the pinned programs. */
function emptyCache(): string {
  const [folder, programs] = [tempFolder(), join(cacheDir(), "programs")];
  mkdirSync(programs, { recursive: true });
  symlinkSync(programs, join(folder, "programs"));
  return folder;
}

test("a profile with charts, remote URLs and Flux sources runs unedited, on the locked bytes or not at all", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "scenario.yaml"), stringify(SCENARIO));
  const [index, registry] = await Promise.all([startChartRepository([]), startOpenRegistry()]);
  const front = await startHttpsFront({ "charts.test": index.url, "registry.test": registry.url }, cwd);
  const remote = await startGitServer(repository({ "apps/a.yaml": manifest("git") }));
  const bucket = await startBucket({ "apps/a.yaml": manifest("bucket") });
  const stopOrigins = () => Promise.all([index, registry, remote, bucket].map((server) => server.stop()));
  onTestFinished(async () => void (await Promise.all([front.stop(), stopOrigins()])));
  index.files.set("/url.yaml", manifest("url"));
  const { signal } = new AbortController();
  await openRegistry(registry.url).push("team/artifact", "1", blobArtifact(Buffer.from(manifest("artifact"))), signal);
  await pushFiles(registry.url, "team/oci", "latest", {
    "apps/kustomization.yaml": "resources: [a.yaml]",
    "apps/a.yaml": manifest("oci"),
  });
  const flux = [
    fluxSource("GitRepository", "git", { url: `${remote.url}/apps`, ref: { name: "HEAD" } }),
    fluxSource("Bucket", "bucket", { endpoint: bucket.host, bucketName: "apps", insecure: true }),
    fluxSource("OCIRepository", "oci", { url: "oci://registry.test/team/oci" }),
  ];
  write(cwd, { "profile.yaml": [PROFILE, ...flux] });
  const publishWeb = (edition: string) => index.publish([tinyChart("web", "1.0.0", edition)]);
  const publishDb = async (edition: string) => {
    const artifact = await chartArtifact(tinyChart("db", "1.0.0", edition));
    await openRegistry(registry.url).push("team/db", "1.0.0", artifact, signal);
  };
  const env = { ...front.env, FLEETPROOF_CACHE: emptyCache(), DOCKER_CONFIG: tempFolder() };
  const command = (args: string[], more = {}) => fleetproof(args, { cwd, env: { ...env, ...more } });
  const refusal = (cause: string) => ({ exitCode: 2, stderr: expect.stringContaining(cause) });
  await Promise.all([publishWeb("locked"), publishDb("locked")]);

  expect(await command(["run", "scenario.yaml", "--locked"])).toMatchObject(refusal("Run `fleetproof lock`"));
  const { stdout, stderr } = await command(["lock", "scenario.yaml", "--json"]);
  const [{ file, sources }] = JSON.parse(stdout || stderr).locks;
  expect(sources).toMatchObject(
    ["web", "db", "url.yaml", ...NAMES.slice(3)].map((name) => ({ name, status: "added" })),
  );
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

  // With every origin gone, the cache is enough.
  await stopOrigins();
  const asked = front.requests.length;
  const run = await runScenario("scenario.yaml", [], { cwd, env });
  expectPass(run);
  expect(front.requests).toHaveLength(asked);
  expect(run.receipt.sources).toEqual(
    sources.map(({ name, address, digest, resolved }) => ({ name, url: address, digest, resolved, locked: true })),
  );
  expect(run.receipt.standIns).toContain("source-controller");
  expect((await fleetproof(["verify", run.file])).exitCode).toBe(0);
});
