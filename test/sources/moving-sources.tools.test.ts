import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished } from "vitest";
import { unpackArchive } from "../../harness/artifacts/archive.ts";
import { chartArtifact } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { originOf } from "../../harness/sveltos/flux.ts";
import { tinyChart } from "../support/chart-repository.ts";
import { startOpenRegistry } from "../support/registry.ts";
import { git, repository, write } from "../support/repository.ts";
import { fluxSource, pushFiles, startBucket, startGitServer } from "../support/source-servers.ts";
import { how, inputError, test } from "./fixture.ts";

const registry = await startOpenRegistry();
afterAll(registry.stop);

const requestFor = (kind: string, spec: object) => [
  { kind: "file", name: "apps", url: originOf(fluxSource(kind, "apps", spec)) },
];
const filesOf = async ([{ path }]) =>
  Object.fromEntries((await unpackArchive(readFileSync(path))).map((file) => [file.path, String(file.bytes)]));
async function started(starting) {
  const server = await starting;
  onTestFinished(server.stop);
  return server;
}

test.for(["an index", "a registry"])(
  "a range in %s keeps to what it stood for, until an update",
  async (kind, { t }) => {
    const isOci = kind === "a registry";
    const publish = async (...versions: string[]) => {
      const charts = versions.map((version) => tinyChart("app", version));
      if (!isOci) return t.origin.publish(charts);
      for (const chart of charts)
        await openRegistry(registry.url).push("team/app", chart.version, await chartArtifact(chart), how.signal);
    };
    const range = (version: string) => [t.request(version, isOci ? `oci://${registry.host}/team` : undefined)];
    await publish("1.2.0", "1.10.0", "1.11.0-rc.1", "2.0.0");
    expect(await t.lock(range("^1.2"))).toMatchObject([{ resolved: "1.10.0", status: "added" }]);
    await publish("1.10.0", "1.12.0");
    await t.emptyCache();
    expect(await t.fetch({}, range("^1.2"))).toMatchObject([{ resolved: "1.10.0", locked: true }]);
    expect(await t.lock(range("^1.2"))).toMatchObject([{ resolved: "1.10.0", status: "unchanged" }]);
    expect(await t.lock(range("^1.2"), true)).toMatchObject([{ resolved: "1.12.0", status: "updated" }]);
    await expect(t.lock(range("^3"))).rejects.toMatchObject(inputError("There is no chart app"));
  },
);

test("a range is refused if Helm would take another version of the run in its place", async ({ t }) => {
  await t.lock([t.request(">=1.0.0 <3")]);
  await t.origin.publish([tinyChart("app", "2.5.0")]);
  await t.lock([t.request("2.5.0")]);
  await expect(t.fetch({}, [t.request(">=1.0.0 <3"), t.request("2.5.0")])).rejects.toThrow("would take in its place");
});

test("a chart with no pin is fetched only where that is allowed, and marked", async ({ t }) => {
  await expect(t.fetch()).rejects.toThrow("is not pinned. Run `fleetproof lock`");
  expect(await t.fetch({ downloads: new Map() })).toMatchObject([{ locked: false, unpinned: true }]);
});

test("a branch keeps to its commit, and a tag or a range of tags is found", async ({ t }) => {
  const root = repository({ "a.yaml": "first" });
  git(root, "branch", "-M", "main");
  git(root, "tag", "-a", "v1.0.0", "-m", "first");
  const commit = git(root, "rev-parse", "HEAD").trim();
  const server = await started(startGitServer(root));
  const at = (ref: object) => requestFor("GitRepository", { url: `${server.url}/apps.git`, ref });
  expect(await t.lock(at({ branch: "main" }))).toMatchObject([{ resolved: commit }]);
  write(root, { "a.yaml": "second" });
  git(root, "commit", "-qam", "second");
  git(root, "tag", "v1.1.0");
  await t.emptyCache();
  expect(await filesOf(await t.fetch({}, at({ branch: "main" })))).toEqual({ "a.yaml": "first" });
  const unpinned = async (ref: object) => (await filesOf(await t.fetch({ downloads: new Map() }, at(ref))))["a.yaml"];
  expect(await unpinned({ branch: "main", tag: "v1.0.0" })).toBe("first");
  expect(await unpinned({ semver: "1.x" })).toBe("second");
  expect(await unpinned({ commit })).toBe("first");
  await expect(t.lock(at({ branch: "mian" }))).rejects.toMatchObject(inputError("mian"));
});

test("an OCIRepository's tag keeps to its manifest", async ({ t }) => {
  const at = (ref: object) => requestFor("OCIRepository", { url: `oci://${registry.host}/apps`, insecure: true, ref });
  const digest = await pushFiles(registry.url, "apps", "1.0.0", { "a.yaml": "first" });
  expect(await t.lock(at({ tag: "1.0.0" }))).toMatchObject([{ resolved: digest }]);
  await pushFiles(registry.url, "apps", "1.0.0", { "a.yaml": "second" });
  await t.emptyCache();
  expect(await filesOf(await t.fetch({}, at({ tag: "1.0.0" })))).toEqual({ "a.yaml": "first" });
  expect(await filesOf(await t.fetch({ downloads: new Map() }, at({ semver: "1.x" })))).toEqual({ "a.yaml": "second" });
});

test("a Bucket is read page by page under its prefix, and a change to it is caught", async ({ t }) => {
  const objects = { "apps/a b+c.yaml": "1", "apps/z.yaml": "2", "other.yaml": "3" };
  const bucket = await started(startBucket(objects));
  const request = requestFor("Bucket", { endpoint: bucket.host, bucketName: "b", insecure: true, prefix: "apps/" });
  await t.lock(request);
  expect(await filesOf(await t.fetch({}, request))).toEqual({ "apps/a b+c.yaml": "1", "apps/z.yaml": "2" });
  objects["apps/z.yaml"] = "4";
  await expect(t.lock(request)).rejects.toThrow("Digest mismatch");
});
