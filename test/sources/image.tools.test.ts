import { readFileSync } from "node:fs";
import { afterAll, expect } from "vitest";
import { imagesFor, suppliedProgram, upstreamProgram } from "../../harness/providers/embedded/supplied.ts";
import { imageRequest } from "../../harness/sources/image.ts";
import { pushImage } from "../support/image.ts";
import { startOpenRegistry } from "../support/registry.ts";
import { inputError, test } from "./fixture.ts";

const registry = await startOpenRegistry();
afterAll(registry.stop);

const requestFor = (name: string) => [imageRequest("addon-controller", `oci://${registry.host}/${name}:mine`)];

test("an image's program is that of its last layer to have it, and stays as it was locked", async ({ t }) => {
  const digest = await pushImage(registry.url, "moved", [{ manager: "old" }, { "./manager": "new" }, { other: "x" }]);
  expect(await t.lock(requestFor("moved"))).toMatchObject([{ resolved: digest }]);
  await pushImage(registry.url, "moved", [{ manager: "later" }]);
  await t.emptyCache();
  const [{ path }] = await t.fetch({}, requestFor("moved"));
  expect(readFileSync(path, "utf8")).toBe("new");
});

test.for([
  ["deleted", [{ manager: "old" }, { ".wh.manager": "" }], undefined, "is deleted"],
  ["empty", [{ other: "x" }], undefined, "no layer has /manager"],
  ["foreign", [{ manager: "x" }], "s390x", "no such image for linux/"],
])("an image is refused that is %s", async ([name, layers, architecture, cause], { t }) => {
  await pushImage(registry.url, name, layers, architecture);
  await expect(t.lock(requestFor(name))).rejects.toMatchObject(inputError(cause));
});

test("upstream's image is the default only where the lock pins it", () => {
  expect(imagesFor(["v1.14.0"], {}, () => false)).toEqual([]);
  const [request] = imagesFor(["v1.14.0"], {}, () => true);
  const fetched = { request, url: request.url, digest: "sha256:a", resolved: "sha256:b", path: "cached" };
  expect(upstreamProgram("v1.14.0", [fetched]).component).toMatchObject({
    version: "v1.14.0",
    note: "taken from the image docker.io/projectsveltos/addon-controller:v1.14.0, sha256:b",
  });
  expect(imagesFor(["v1.14.0"], { components: { "addon-controller": process.execPath } }, () => true)).toEqual([]);
});

test.for(["sveltoscluster-manager", "drift-detection-manager"])("a supplied %s is locked", async (name, { t }) => {
  const digest = await pushImage(registry.url, name, [{ manager: name }]);
  const options = { components: { [name]: `oci://${registry.host}/${name}:mine` } };
  const requests = imagesFor(["v1.12.0"], options, () => false);
  expect(await t.lock(requests)).toMatchObject([{ resolved: digest }]);
  const { path, component } = await suppliedProgram(name, options, await t.fetch({}, requests));
  expect(readFileSync(path, "utf8")).toBe(name);
  expect(component).toMatchObject({ name, version: "unknown", supplied: true, note: expect.stringContaining(digest) });
});
