import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { parseImage } from "../../../../harness/kube/image.ts";
import { cachedImage } from "../../../../harness/providers/kind/images/cache.ts";
import { loginsOfPod } from "../../../../harness/providers/kind/images/pull-secrets.ts";
import { imageSettings } from "../../../../harness/providers/kind/images/settings.ts";
import { sourceOf } from "../../../../harness/providers/kind/images/source.ts";
import { pushImage } from "../../../support/images.ts";
import { programPath } from "../../../support/programs.ts";
import { NEVER } from "../../../support/provider-run.ts";
import { LOGIN, relay, serve, startOpenRegistry, type TestServer } from "../../../support/registry.ts";
import { tempFolder } from "../../../support/temp.ts";

let [registry, mirror]: TestServer[] = [];
let crane: string;
let cache: string;
let requests: string[];
let refusal: ((authorization?: string) => [number, string] | undefined) | undefined;

beforeAll(async () => {
  [crane, registry] = await Promise.all([programPath("crane"), startOpenRegistry()]);
  mirror = await serve((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const [status, code] = refusal?.(request.headers.authorization) ?? [];
    if (!status) return relay(request, response, registry.url);
    response.writeHead(status, { "www-authenticate": 'Basic realm="test"' });
    response.end(JSON.stringify({ errors: [{ code, message: "no" }] }));
  });
});
afterAll(() => Promise.all([registry.stop(), mirror.stop()]));
beforeEach(() => {
  [cache, requests, refusal] = [tempFolder(), [], undefined];
  for (const name of ["FLEETPROOF_CACHE", "DOCKER_CONFIG", "XDG_CONFIG_HOME"]) vi.stubEnv(name, cache);
});
afterEach(() => vi.unstubAllEnvs());

function pull(image: string, options = {}, platform = "linux/arm64") {
  const source = sourceOf(imageSettings({ imageMirrors: { "*": mirror.url } }), parseImage(image));
  const puller = { crane, platform, signal: NEVER, progress: () => undefined };
  return cachedImage(puller, source, { revalidate: false, ...options });
}

test("an image is pulled once, for one platform and with its index, even by two runs at once", async () => {
  const digest = await pushImage(registry.url, "library/once", "1");
  const [one, other] = await Promise.all([pull("once:1"), pull("docker.io/library/once:1")]);
  expect(other).toEqual(one);
  expect(one.digest).toBe(digest);
  expect(Object.keys(one.blobs)).toHaveLength(4);
  expect(Object.keys(one.blobs)).toEqual(expect.arrayContaining([digest, one.manifest]));
  expect(requests.filter((it) => it.includes("/blobs/"))).toHaveLength(2);

  requests = [];
  expect(await pull("once:1")).toEqual(one);
  expect(requests).toEqual([]);
  rmSync(join(cache, "images/blobs/sha256", digest.slice(7, 9)), { recursive: true });
  expect(await pull("once:1")).toEqual(one);
  expect(requests).not.toEqual([]);
});

test("a tag that has moved is pulled again if asked, and the cache serves when the registry does not", async () => {
  const first = await pushImage(registry.url, "team/app", "dev");
  await pull("team/app:dev");
  const second = await pushImage(registry.url, "team/app", "dev", "rebuilt");
  expect((await pull("team/app:dev")).digest).toBe(first);
  expect((await pull("team/app:dev", { revalidate: true })).digest).toBe(second);
  refusal = () => [403, "DENIED"];
  expect((await pull("team/app:dev", { revalidate: true })).digest).toBe(second);
});

test.each([
  [429, "TOOMANYREQUESTS", "rate limit: run `docker login 127.0.0.1"],
  [401, "UNAUTHORIZED", "Check the name, and run `docker login 127.0.0.1"],
  [404, "MANIFEST_UNKNOWN", "give --image quay.io/team/absent=IMAGE or --image-mirror quay.io=URL"],
])("a %d names the image and the remedy, and leaves nothing behind", async (status, code, remedy) => {
  refusal = () => [status, code];
  const error = await pull("quay.io/team/absent:1").catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "RigError", message: expect.stringContaining(remedy) });
  expect(error.message).toContain(`the image quay.io/team/absent:1 from ${mirror.host}/team/absent:1: ${code}: no.`);
  expect(readdirSync(join(cache, "images"))).toEqual(["blobs"]);
});

test("an image for other platforms alone says so", async () => {
  await pushImage(registry.url, "team/other", "1");
  await expect(pull("team/other:1", {}, "linux/s390x")).rejects.toThrow("not built for the engine's platform");
});

test("a pod's own pull secret logs in", async () => {
  const digest = await pushImage(registry.url, "team/private", "1");
  const auth = Buffer.from(`${LOGIN.username}:${LOGIN.password}`).toString("base64");
  refusal = (authorization) => (authorization === `Basic ${auth}` ? undefined : [401, "UNAUTHORIZED"]);
  const config = Buffer.from(JSON.stringify({ auths: { [mirror.host]: { auth } } })).toString("base64");
  const client = {
    get: async ({ name }) => (name === "login" ? { data: { ".dockerconfigjson": config } } : undefined),
  };
  const pod = { metadata: { namespace: "a" }, spec: { imagePullSecrets: [{ name: "absent" }, { name: "login" }] } };
  const logins = (host: string) => loginsOfPod({ supervisor: { workDir: cache }, signal: NEVER }, client, pod, host);
  expect(await logins("other.example")).toBeUndefined();
  await expect(pull("team/private:1")).rejects.toThrow("UNAUTHORIZED");
  expect((await pull("team/private:1", { dockerConfig: await logins(mirror.host) })).digest).toBe(digest);
});
