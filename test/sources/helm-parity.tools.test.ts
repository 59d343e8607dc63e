import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { makeCertificate } from "../../harness/host/certificate.ts";
import { fetchSources } from "../../harness/sources/fetch.ts";
import { lockSources } from "../../harness/sources/lock.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { folderWith } from "../files/scratch.ts";
import { programPath } from "../support/programs.ts";
import { LOGIN, writeDockerLogin } from "../support/registry.ts";
import { tempFolder } from "../support/temp.ts";
import { ARCHIVE, BASIC, indexed, listen, only, registryOf, withLogin, withToken } from "./mock-repositories.ts";

const helmPath = await programPath("helm");
const authority = await makeCertificate({ subject: "CN=authority", days: 1 });
const issue = (name) => makeCertificate({ subject: `CN=${name}`, days: 1, hostnames: [name], issuer: authority });
const [TLS, client] = await Promise.all([issue("127.0.0.1"), issue("client")]);
const keys = folderWith({ "ca/ca.crt": authority.cert, "client.crt": client.cert, "client.key": client.key });
const [CA, CERT, KEY] = ["ca/ca.crt", "client.crt", "client.key"].map((name) => join(keys, name));
const USER = ["--username", LOGIN.username, "--password", LOGIN.password];
const SIGNED = "sig=hunter2";
const INSECURE = "--insecure-skip-tls-verify";

afterEach(() => vi.unstubAllEnvs());

async function start(listener, tls = undefined) {
  const server = await listen(listener, tls);
  onTestFinished(server.stop);
  return server;
}

const helm = (...args) => execa(helmPath, args);

/** Each of these gives the profile's repositoryURL, and how Helm pulls from it. */
async function added(url, ...flags) {
  await helm("repo", "add", "theirs", url, ...flags);
  return { repository: new URL(url).origin, pull: ["theirs/app", ...flags.filter((flag) => flag === INSECURE)] };
}
const unadded = ({ url }) => ({ repository: url, pull: ["app", "--repo", url] });
const oci = ({ host }, ...flags) => ({ repository: `oci://${host}/c`, pull: [`oci://${host}/c/app`, ...flags] });

function trustedRegistry(listener = registryOf().listener) {
  vi.stubEnv("SSL_CERT_FILE", CA);
  return start(listener, TLS);
}

async function loggedIn(listener) {
  const server = await trustedRegistry(listener);
  await helm("registry", "login", server.host, ...USER);
  return server;
}

async function pointingAt(suffix) {
  const { host } = await trustedRegistry();
  return unadded(await start(indexed({ urls: [`oci://${host}/c/app${suffix}`] })));
}

const redirect = (to) => (request, response) => response.writeHead(302, { location: to + request.url }).end();
const anonymous = (inner) => only(({ headers }) => !headers.authorization, inner);
const signed = (inner) => only(({ url }) => url.endsWith(`?${SIGNED}`), inner);

const REPOSITORIES = {
  "an open index": async () => unadded(await start(indexed())),
  "a login": async () => added((await start(withLogin(indexed()))).url, ...USER),
  "a login in the stored URL": async () => {
    const { host } = await start(withLogin(indexed()));
    return added(`http://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@${host}/`);
  },
  "a token in the stored URL": async () => added(`${(await start(signed(indexed()))).url}?${SIGNED}`),
  "a login that another host must not get": async () => {
    const files = await start(anonymous(indexed()));
    return added((await start(withLogin(indexed({ urls: [`${files.url}/app.tgz`] })))).url, ...USER);
  },
  pass_credentials_all: async () => {
    const files = await start(withLogin(indexed()));
    const { url } = await start(withLogin(indexed({ urls: [`${files.url}/app.tgz`] })));
    return added(url, ...USER, "--pass-credentials");
  },
  "a login after a redirect to HTTPS": async () => {
    const { url } = await start(withLogin(indexed()), TLS);
    return added((await start(redirect(url))).url, ...USER, "--ca-file", CA);
  },
  "a redirect to a host that must not get the login": async () => {
    const { port } = await start(anonymous(indexed()));
    return added((await start(withLogin(redirect(`http://localhost:${port}`)))).url, ...USER);
  },
  "a CA file": async () => added((await start(indexed(), TLS)).url, "--ca-file", CA),
  "a CA in SSL_CERT_DIR": async () => {
    vi.stubEnv("SSL_CERT_DIR", dirname(CA));
    return unadded(await start(indexed(), TLS));
  },
  "a client certificate": async () => {
    const { url } = await start(indexed(), { ...TLS, ca: authority.cert, requestCert: true });
    return added(url, "--ca-file", CA, "--cert-file", CERT, "--key-file", KEY);
  },
  insecure_skip_tls_verify: async () => added((await start(indexed(), TLS)).url, INSECURE),
  "an index with the profile's insecureSkipTLSVerify": async () => {
    const { repository, pull } = unadded(await start(indexed(), TLS));
    return { repository, pull: [...pull, INSECURE], connection: "insecureSkipTLSVerify" };
  },
  "a stale digest": async () => unadded(await start(indexed({ digest: "0".repeat(64) }))),
  "a version written short": async () => unadded(await start(indexed({ version: "v1.0" }))),
  "a signed chart URL": async () => {
    const files = await start(signed(indexed()));
    return unadded(await start(indexed({ urls: [`${files.url}/app.tgz?${SIGNED}`] })));
  },
  "a login in a chart URL": async () => {
    const { host } = await start(withLogin(indexed()));
    const url = `http://${LOGIN.username}:${encodeURIComponent(LOGIN.password)}@${host}/app.tgz`;
    return unadded(await start(indexed({ urls: [url] })));
  },
  "a chart that must be asked for as bytes": async () =>
    unadded(await start(only(({ url, headers }) => /yaml/.test(url) || /octet/.test(headers.accept), indexed()))),
  "an index that points to a tag": () => pointingAt(":1.0.0"),
  "an index that points to no tag": () => pointingAt(""),
  "an index that points to a digest": () => pointingAt(`@${registryOf().digest}`),
  "an index that points to a tag and a digest": () => pointingAt(`:1.0.0@${registryOf().digest}`),
  "a registry with TLS on loopback": async () => oci(await trustedRegistry()),
  plainHTTP: async () => ({ ...oci(await start(registryOf().listener), "--plain-http"), connection: "plainHTTP" }),
  "a registry with the profile's insecureSkipTLSVerify": async () => ({
    ...oci(await start(registryOf().listener, TLS), INSECURE),
    connection: "insecureSkipTLSVerify",
  }),
  "helm registry login, before a wrong Docker login": async () => {
    const server = await loggedIn(withLogin(registryOf().listener));
    await writeDockerLogin(process.env.DOCKER_CONFIG, server.host, "wrong");
    return oci(server);
  },
  "a Docker login": async () => {
    const server = await trustedRegistry(withLogin(registryOf().listener));
    await writeDockerLogin(process.env.DOCKER_CONFIG, server.host);
    return oci(server);
  },
  "a challenge with its own scope": async () =>
    oci(await loggedIn(withToken("repository:upstream/app:pull", registryOf().listener))),
  "an image index": async () => oci(await trustedRegistry(registryOf({ depth: 1 }).listener)),
  "an index of indexes": async () => oci(await trustedRegistry(registryOf({ depth: 2 }).listener)),
  "the legacy layer type": async () =>
    oci(await trustedRegistry(registryOf({ layerType: "application/tar+gzip" }).listener)),
};

test.for(Object.keys(REPOSITORIES))("what Helm pulls is locked and fetched: %s", async (name) => {
  const home = tempFolder();
  for (const variable of Object.keys(process.env))
    if (/^(HELM_|XDG_|SSL_CERT_)/.test(variable)) vi.stubEnv(variable, undefined);
  vi.stubEnv("HOME", home);
  vi.stubEnv("FLEETPROOF_CACHE", join(home, "cache"));
  // With a login in each file already, Helm leaves the machine's keychain alone.
  const [docker, registry] = await Promise.all(
    ["docker", "helm"].map((dir) => writeDockerLogin(join(home, dir), "none")),
  );
  vi.stubEnv("DOCKER_CONFIG", docker);
  vi.stubEnv("HELM_REGISTRY_CONFIG", join(registry, "config.json"));
  const { pull, ...source } = await REPOSITORIES[name]();

  const pulled = join(home, "pulled");
  mkdirSync(pulled);
  await helm("pull", ...pull, "--version", "1.0.0", "--destination", pulled);
  const digest = digestOf(readFileSync(join(pulled, readdirSync(pulled)[0])));
  expect(digest).toBe(digestOf(ARCHIVE));

  const requests = [{ kind: "chart", name: "app", chart: "app", version: "1.0.0", ...source }];
  const [lockFile, said] = [join(home, "source-lock.yaml"), []];
  const how = { progress: (line) => said.push(line), signal: new AbortController().signal };
  const locked = await lockSources(requests, lockFile, how);
  rmSync(join(home, "cache"), { recursive: true });
  const fetched = await fetchSources(requests, { ...how, lockFile, overrides: {} });
  expect([...locked, ...fetched]).toMatchObject([{ digest }, { digest }]);
  expect(said.some((line) => line.startsWith("Warning"))).toBe(name === "a stale digest");

  const written = JSON.stringify([locked, fetched, said]) + readFileSync(lockFile, "utf8");
  for (const secret of [LOGIN.password, encodeURIComponent(LOGIN.password), BASIC.slice(6), SIGNED])
    expect(written).not.toContain(secret);
});
