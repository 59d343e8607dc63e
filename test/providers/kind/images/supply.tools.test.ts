import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { imageSettings } from "../../../../harness/providers/kind/images/settings.ts";
import { sourceOf } from "../../../../harness/providers/kind/images/source.ts";
import { ImageSupply } from "../../../../harness/providers/kind/images/supply.ts";
import { pushImage } from "../../../support/images.ts";
import { programPath } from "../../../support/programs.ts";
import { NEVER } from "../../../support/provider-run.ts";
import { startOpenRegistry, type TestServer } from "../../../support/registry.ts";
import { tempFolder } from "../../../support/temp.ts";

const PINNED = `sha256:${"a".repeat(64)}`;
const PATIENTLY = { timeout: 60_000 };
const CLUSTER = { name: "east", containers: new Map([["node", "container"]]) };

let registry: TestServer;
let crane: string;
let digest: string;

beforeAll(async () => {
  [crane, registry] = await Promise.all([programPath("crane"), startOpenRegistry()]);
  digest = await pushImage(registry.url, "team/app", "1");
});
afterAll(() => registry.stop());
afterEach(() => vi.unstubAllEnvs());

/** Shows a supply one pod, and that pod again once the image is served. Its node is a `docker` that does nothing. */
async function supplying(options, image: string, { isOurs = false, imagePullPolicy = "IfNotPresent" } = {}) {
  for (const name of ["FLEETPROOF_CACHE", "DOCKER_CONFIG", "XDG_CONFIG_HOME"]) vi.stubEnv(name, tempFolder());
  const seen = { components: [], failures: [], said: [], served: [] };
  const supply = new ImageSupply({
    ...{ crane, platform: "linux/amd64", signal: NEVER, engine: { docker: "/bin/true", env: {} } },
    sourceOf: (asked) => sourceOf(imageSettings(options), asked),
    component: (component) => seen.components.push(component),
    fail: (error) => seen.failures.push(error.message),
    progress: (message) => /^Pulling/.test(message) || seen.said.push(message),
  });
  supply.registry = async () => ({ address: "registry", serve: async (name) => seen.served.push(name) });
  const pod = {
    metadata: { namespace: "a", name: "p" },
    spec: { nodeName: "node", containers: [{ name: "c", image, imagePullPolicy }] },
  };
  supply.observe(CLUSTER, pod, isOurs);
  await expect.poll(() => Object.values(seen).flat(), PATIENTLY).not.toEqual([]);
  const imageID = image.includes("@") ? image : `app@${digest}`;
  if (seen.served.length > 0)
    supply.observe(CLUSTER, { ...pod, status: { containerStatuses: [{ name: "c", imageID }] } }, isOurs);
  return { ...seen, supply };
}

test("a substitute is reported with its own digest, although the node gives the pinned one", async () => {
  const ran = `${registry.host}/team/app:1`;
  const { components } = await supplying({ images: { "quay.io/web": ran } }, `quay.io/web@${PINNED}`);
  expect(components).toMatchObject([{ name: "web", digest, substitution: { asked: `quay.io/web@${PINNED}`, ran } }]);
});

test("a mirror's image is the one asked for by digest, and is only named as the mirror's by tag", async () => {
  const options = { imageMirrors: { "quay.io": registry.url } };
  expect((await supplying(options, `quay.io/team/app@${digest}`)).components).toMatchObject([
    { digest, substitution: undefined },
  ]);
  expect((await supplying(options, "quay.io/team/app:1")).components).toMatchObject([
    { digest, substitution: { asked: "quay.io/team/app:1", ran: `${registry.host}/team/app:1`, mirrored: true } },
  ]);
});

test("a digest that is replaced under one tag and not under another ends the run, and no substitute is named", async () => {
  const options = { images: { [`${registry.host}/team/app:1`]: "quay.io/other:9" } };
  const { supply, failures, components } = await supplying(options, `${registry.host}/team/app@${digest}`);
  const spec = { nodeName: "node", containers: [{ name: "c", image: `${registry.host}/team/app:1@${digest}` }] };
  supply.observe(
    CLUSTER,
    { metadata: {}, spec, status: { containerStatuses: [{ name: "c", imageID: digest }] } },
    false,
  );
  await expect.poll(() => failures).toEqual([expect.stringContaining("to a node they are one image")]);
  expect(components.map(({ name }) => name)).toEqual(["app"]);
});

test("so does a tag that leads to a digest which is replaced", async () => {
  await pushImage(registry.url, "team/other", "9");
  const app = `${registry.host}/team/app`;
  const { supply, failures, served } = await supplying(
    { images: { [`${app}@${digest}`]: `${registry.host}/team/other:9` } },
    `${app}@${digest}`,
  );
  supply.observe(CLUSTER, { metadata: {}, spec: { nodeName: "node", containers: [{ image: `${app}:1` }] } }, false);
  await expect.poll(() => failures, PATIENTLY).toEqual([expect.stringContaining("to a node they are one image")]);
  expect(served).toHaveLength(1);
});

test("a digest that is always pulled cannot be replaced", async () => {
  const options = { images: { "quay.io/web": `${registry.host}/team/app:1` } };
  const { failures } = await supplying(options, `quay.io/web@${PINNED}`, { imagePullPolicy: "Always" });
  expect(failures).toEqual([
    expect.stringContaining("pod a/p on east names it by digest, with imagePullPolicy Always"),
  ]);
});

test("a tag that does not exist is left to the rollout's claims, but ends the run for a pod of Sveltos's", async () => {
  const absent = `${registry.host}/team/app:2`;
  const message = [expect.stringContaining(`Could not pull the image ${absent}: MANIFEST_UNKNOWN`)];
  expect(await supplying({}, absent)).toMatchObject({ failures: [], said: message });
  expect(await supplying({}, absent, { isOurs: true })).toMatchObject({ failures: message });
});
