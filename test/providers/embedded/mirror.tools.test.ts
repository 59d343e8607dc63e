import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { chartArtifact } from "../../../harness/artifacts/artifact.ts";
import { archiveOfChart } from "../../../harness/artifacts/chart.ts";
import { openRegistry } from "../../../harness/clients/oci/registry.ts";
import { openSupervisor } from "../../../harness/host/open-supervisor.ts";
import { REGISTRY_HOST } from "../../../harness/kube/objects.ts";
import { startMirror } from "../../../harness/providers/embedded/mirror.ts";
import { embeddedProvider } from "../../../harness/providers/embedded/provider.ts";
import type { FetchedSource } from "../../../harness/sources/fetch.ts";
import { lockSources } from "../../../harness/sources/lock.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { startChartRepository, tinyChart } from "../../support/chart-repository.ts";
import { programPath } from "../../support/programs.ts";
import { startOpenRegistry, type TestServer } from "../../support/registry.ts";

const { signal } = new AbortController();
const folder = await mkdtemp(join(tmpdir(), "mirror test "));
let registry: TestServer;
let shared: Awaited<ReturnType<typeof mirrorOf>>;
let sources: FetchedSource[];

async function sourceOf(repository, chart, version, edition) {
  const bytes = await archiveOfChart(tinyChart(chart, version, edition));
  const path = join(folder, edition);
  await writeFile(path, bytes);
  const request = { kind: "chart", name: chart, repository, chart, version };
  return { request, name: chart, url: repository, digest: digestOf(bytes), locked: true, path };
}

async function mirrorOf(served, atEnd = onTestFinished) {
  const supervisor = await openSupervisor("mirror-test");
  atEnd(() => supervisor.reap());
  return { supervisor, env: await startMirror({ sources: served, registryUrl: registry.url, supervisor, signal }) };
}

async function helmTemplate({ env }, ...args) {
  const options = { env: { ...env, HOME: await mkdtemp(join(folder, "home")) }, extendEnv: false, reject: false };
  const { stdout, stderr } = await execa(await programPath("helm"), ["template", "x", ...args], options);
  return stdout + stderr;
}

beforeAll(async () => {
  registry = await startOpenRegistry();
  sources = await Promise.all([
    sourceOf("https://charts.test/stable/", "app", "1.0.0", "https-one"),
    sourceOf("https://charts.test/stable", "app", "2.0.0+b.1", "https-two"),
    sourceOf("http://plain.test:8080", "app", "1.0.0", "plain-index"),
    sourceOf("oci://registry.test/team/charts", "app", "1.0.0+b.2", "oci-tls"),
    sourceOf("oci://registry.test:5000", "app", "v1.0.0", "oci-plain"),
  ]);
  shared = await mirrorOf(sources, () => undefined);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await Promise.all([shared?.supervisor.reap(), registry.stop()]);
  await rm(folder, { recursive: true });
});

test.each([
  ["https-one", "app --repo https://charts.test/stable/ --version 1.0.0"],
  ["https-two", "app --repo https://charts.test/stable --version 2.0.0+b.1"],
  ["plain-index", "app --repo http://plain.test:8080 --version 1.0.0"],
  ["oci-tls", "oci://registry.test/team/charts/app --version 1.0.0+b.2"],
  ["oci-plain", "oci://registry.test:5000/app --version v1.0.0 --plain-http"],
])("Helm gets %s under its real name", async (edition, args) => {
  expect(await helmTemplate(shared, ...args.split(" "))).toContain(`edition: ${edition}`);
});

test("the registry answers to its fixed name, without TLS as on every provider", async () => {
  const chart = await chartArtifact(tinyChart("local", "1.0.0", "own"));
  await openRegistry(registry.url).push("charts/local", "1.0.0", chart, signal);
  const args = [`oci://${REGISTRY_HOST}/charts/local`, "--version", "1.0.0"];
  expect(await helmTemplate(shared, ...args, "--plain-http")).toContain("edition: own");
  expect(await helmTemplate(shared, ...args)).toContain("server gave HTTP response to HTTPS client");
});

test.each([
  ["app --repo https://other.test --version 1.0.0", "refused CONNECT other.test:443"],
  ["app --repo http://other.test --version 1.0.0", "refused GET http://other.test/index.yaml"],
  ["app --repo https://charts.test/beta --version 1.0.0", "refused GET https://charts.test/beta/index.yaml"],
  ["oci://registry.test/team/charts/app --version 9.0.0", "https://registry.test/v2/team/charts/app/manifests/9.0.0"],
])("%s is refused and logged", async (args, line) => {
  expect(await helmTemplate(shared, ...args.split(" "))).toMatch(/^Error: /m);
  expect((await shared.supervisor.logs())[0].text).toContain(line);
});

test("`lock` reaches HTTPS and OCI repositories through the user's proxy and authority", async () => {
  const settings = { ...shared.env, NO_PROXY: "", ALL_PROXY: "" };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value).stubEnv(name.toLowerCase(), value);
  vi.stubEnv("https_proxy", shared.env.HTTPS_PROXY.replace("http://", ""));
  vi.stubEnv("FLEETPROOF_CACHE", join(folder, "cache"));
  const wanted = sources.slice(0, 4);
  const requests = wanted.map(({ request }) => request);
  const locked = await lockSources(requests, join(folder, "lock.yaml"), { progress: () => undefined, signal });
  expect(locked.map(({ digest }) => digest)).toEqual(wanted.map(({ digest }) => digest));
});

test("a loopback repository is checked while it runs, and stood in for once it has stopped", async () => {
  const origin = await startChartRepository([tinyChart("app", "1.0.0", "loopback")]);
  onTestFinished(origin.stop);
  const source = await sourceOf(origin.repository, "app", "1.0.0", "loopback");
  const admit = () => embeddedProvider.admitCharts([source], signal);
  expect(await admit()).toEqual([expect.stringContaining("not through a mirror")]);
  await origin.publish([tinyChart("app", "1.0.0", "changed")]);
  await expect(admit()).rejects.toThrow("Digest mismatch");
  await origin.stop();
  expect(await admit()).toEqual([]);
  const mirror = await mirrorOf([source]);
  expect(await helmTemplate(mirror, "app", "--repo", origin.repository)).toContain("edition: loopback");
});

test("bytes that changed since they were fetched are not served", async () => {
  await expect(mirrorOf([{ ...sources[0], path: sources[1].path }])).rejects.toThrow("changed after it was checked");
});
