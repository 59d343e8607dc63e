import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { chartArtifact, chartTag, objectsOfLayer, revisionArtifact } from "../../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../../harness/clients/oci/registry.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { RigError } from "../../../harness/util/errors.ts";
import { tinyChart } from "../../support/chart-repository.ts";
import { programPath } from "../../support/programs.ts";
import {
  LOGIN,
  relay,
  serve,
  startLoginRegistry,
  startOpenRegistry,
  writeDockerLogin,
} from "../../support/registry.ts";

const { signal } = new AbortController();
const objects = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } }];
const artifact = await revisionArtifact(objects, digestOf("revision"));
const folder = await mkdtemp(join(tmpdir(), "registry test "));
const servers = {};

beforeAll(async () => {
  servers.open = await startOpenRegistry();
  [servers.basic, servers.bearer] = await Promise.all([startLoginRegistry("basic"), startLoginRegistry("bearer")]);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await Promise.all(Object.values(servers).map((server) => server.stop()));
  await rm(folder, { recursive: true });
});

async function serveForTest(listener) {
  const server = await serve(listener);
  onTestFinished(server.stop);
  return server;
}

async function useDockerConfig(config) {
  const dir = await mkdtemp(join(folder, "docker"));
  await writeFile(join(dir, "config.json"), typeof config === "string" ? config : JSON.stringify(config));
  vi.stubEnv("DOCKER_CONFIG", dir);
  return dir;
}

const withLogin = (server) => openRegistry(server.host, { dockerCredentials: true });

describe("a registry with no login", () => {
  test("gives back what was pushed, under the prefix", async () => {
    const registry = openRegistry(`oci://${servers.open.host}/team`);
    expect(await registry.exists("revisions/a", artifact.digest, signal)).toBe(false);
    expect(await registry.push("revisions/a", "r1", artifact, signal)).toBe(artifact.digest);
    expect(await registry.exists("revisions/a", "r1", signal)).toBe(true);
    expect(await registry.exists("revisions/a", "r2", signal)).toBe(false);
    const pulled = await openRegistry(servers.open.url).pull("team/revisions/a", artifact.digest, signal);
    expect(pulled).toMatchObject({ intact: true, manifestDigest: artifact.digest });
    expect(await objectsOfLayer(pulled.layer)).toEqual(objects);
  });

  test("serves our chart to Helm", async () => {
    const chart = tinyChart("app", "1.0.0+build.7");
    await openRegistry(servers.open.url).push(
      "charts/app",
      chartTag(chart.version),
      await chartArtifact(chart),
      signal,
    );
    const args = ["template", "x", `oci://${servers.open.host}/charts/app`, "--version", chart.version, "--plain-http"];
    const { stdout } = await execa(await programPath("helm"), args, { env: { HOME: folder }, extendEnv: false });
    expect(stdout).toContain("edition: first");
  });

  test.each(["manifests", "blobs"])("changed %s are reported, not thrown", async (part) => {
    await openRegistry(servers.open.url).push("changed", "r1", artifact, signal);
    const changed = Buffer.concat([part === "blobs" ? artifact.blobs[1] : artifact.manifest, Buffer.from(" ")]);
    const front = await serveForTest((incoming, response) =>
      incoming.url.includes(part)
        ? response.setHeader("docker-content-digest", artifact.digest).end(changed)
        : relay(incoming, response, servers.open.url),
    );
    expect(await openRegistry(front.url).pull("changed", artifact.digest, signal)).toMatchObject({
      intact: false,
      manifestDigest: part === "blobs" ? artifact.digest : digestOf(changed),
    });
  });

  test.each([200, 403, 404, 500])("a web page with status %i is neither presence nor absence", async (status) => {
    const page = await serveForTest((_, response) => response.writeHead(status).end("<html>"));
    await expect(openRegistry(page.url).exists("a", "r1", signal)).rejects.toThrow(RigError);
    await page.stop();
    await expect(openRegistry(page.url).exists("a", "r1", signal)).rejects.toThrow("Cannot reach");
  });

  test("a busy answer is tried again", async () => {
    let asked = 0;
    const front = await serveForTest((incoming, response) =>
      asked++ === 0 ? response.writeHead(503).end() : relay(incoming, response, servers.open.url),
    );
    expect(await openRegistry(front.url).exists("absent", "r1", signal)).toBe(false);
  });
});

describe.each(["basic", "bearer"])("a registry with a %s login", (scheme) => {
  test("takes a push that oras and crane can pull by its digest", async () => {
    const dir = await writeDockerLogin(join(folder, scheme), servers[scheme].host);
    vi.stubEnv("DOCKER_CONFIG", dir);
    const registry = withLogin(servers[scheme]);
    expect(await registry.exists("team/a", "r1", signal)).toBe(false);
    const reference = registry.reference("team/a", await registry.push("team/a", "r1", artifact, signal));
    const options = { env: { HOME: dir, DOCKER_CONFIG: dir }, extendEnv: false };
    await execa(await programPath("oras"), ["pull", "--plain-http", "--output", dir, reference], options);
    expect(await objectsOfLayer(await readFile(join(dir, "revision.tar.gz")))).toEqual(objects);
    const { stdout } = await execa(await programPath("crane"), ["manifest", reference], options);
    expect(digestOf(stdout)).toBe(artifact.digest);
    await expect(openRegistry(servers[scheme].host).exists("team/a", "r1", signal)).rejects.toThrow("needs a login");
  });

  test("a wrong password names the cure", async () => {
    vi.stubEnv("DOCKER_CONFIG", await writeDockerLogin(join(folder, "wrong"), servers[scheme].host, "wrong"));
    await expect(withLogin(servers[scheme]).push("a", "r1", artifact, signal)).rejects.toThrow(
      `was refused, or lacks the right: run \`docker login ${servers[scheme].host}\``,
    );
  });
});

describe("Docker logins", () => {
  const push = () => withLogin(servers.bearer).push("logins", "r1", artifact, signal);
  async function useHelper(config, script) {
    const dir = await useDockerConfig(config);
    await writeFile(join(dir, "docker-credential-fleettest"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    vi.stubEnv("PATH", `${dir}${delimiter}${process.env.PATH}`);
  }

  test("an identity token, under a key that is a URL", async () => {
    await useDockerConfig({ auths: { [`${servers.bearer.url}/v2/`]: { identitytoken: LOGIN.identityToken } } });
    expect(await push()).toBe(artifact.digest);
  });

  test("the host's helper comes before the store", async () => {
    const { host } = servers.bearer;
    const answer = JSON.stringify({ Username: LOGIN.username, Secret: LOGIN.password });
    const config = { credsStore: "fleetabsent", credHelpers: { [host]: "fleettest" } };
    await useHelper(config, `[ "$1 $(cat)" = "get ${host}" ] && echo '${answer}'`);
    expect(await push()).toBe(artifact.digest);
  });

  test("a store may hold a token, nothing, or be broken", async () => {
    const config = { credsStore: "fleettest" };
    await useHelper(config, `echo '{"Username":"<token>","Secret":"${LOGIN.identityToken}"}'`);
    expect(await push()).toBe(artifact.digest);
    await useHelper(config, "echo credentials not found in native keychain; exit 1");
    await expect(push()).rejects.toThrow("It needs a login: run `docker login");
    await useHelper(config, "echo hunter2; exit 1");
    await expect(push()).rejects.toThrow(/^(?!.*hunter2).*gave no login/);
    await useDockerConfig({ credsStore: "fleetabsent" });
    await expect(push()).rejects.toThrow("docker-credential-fleetabsent, which is not on PATH");
  });

  test("a broken file is named, not quoted", async () => {
    await useDockerConfig('{"auths": hunter2');
    await expect(push()).rejects.toThrow(/^(?!.*hunter2).*config\.json: is not a JSON object/);
  });

  test("a login goes to no other origin, and into no error", async () => {
    const seen = [];
    const other = await serveForTest((incoming, response) => {
      seen.push(incoming.headers.authorization);
      response.writeHead(401, { "www-authenticate": `Bearer realm="${other.url}/token"` }).end();
    });
    const front = await serveForTest(({ headers, url }, response) => {
      if (!headers.authorization) return response.writeHead(401, { "www-authenticate": "Basic" }).end();
      if (url.includes("moved")) return response.writeHead(307, { location: other.url + url }).end();
      const message = `${headers.authorization} ${LOGIN.password}`;
      response.writeHead(403).end(JSON.stringify({ errors: [{ code: "DENIED", message }] }));
    });
    vi.stubEnv("DOCKER_CONFIG", await writeDockerLogin(join(folder, "redirect"), front.host));
    const registry = withLogin(front);
    await expect(registry.exists("moved", "r1", signal)).rejects.toThrow("401");
    await expect(registry.exists("moved", "r1", signal)).rejects.toThrow("401");
    expect(seen).toEqual([undefined, undefined]);
    await expect(registry.exists("echo", "r1", signal)).rejects.toThrow("(DENIED: Basic *** ***)");
  });
});
