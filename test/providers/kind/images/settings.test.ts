import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parseImage, referenceOf } from "../../../../harness/kube/image.ts";
import { nodeImage } from "../../../../harness/providers/kind/images/pins.ts";
import { imageSettings } from "../../../../harness/providers/kind/images/settings.ts";
import { isSubstituted, PullError, sourceOf } from "../../../../harness/providers/kind/images/source.ts";
import { tempFolder } from "../../../support/temp.ts";

const [A, B] = ["a", "b"].map((digit) => `sha256:${digit.repeat(64)}`);

const sourceFor = (options, image: string) => sourceOf(imageSettings(options), parseImage(image));
const locationOf = (options, image: string) => referenceOf(sourceFor(options, image).location);

function useFile(content: string | Buffer): string {
  const file = join(tempFolder(), "config.yaml");
  writeFileSync(file, content);
  vi.stubEnv("FLEETPROOF_CONFIG", file);
  return file;
}

beforeEach(() => {
  for (const name of ["CONFIG", "IMAGE", "IMAGE_MIRROR", "NODE_IMAGE"]) vi.stubEnv(`FLEETPROOF_${name}`, "");
  vi.stubEnv("XDG_CONFIG_HOME", tempFolder());
});
afterEach(() => vi.unstubAllEnvs());

describe("a substitution", () => {
  test.each([
    ["nginx", "corp.io/web:2", "docker.io/library/nginx:1", "corp.io/web:2", true],
    ["nginx", "corp.io/web:2", `nginx:1@${A}`, "corp.io/web:2", true],
    ["nginx", "corp.io/web", "nginx:1", "corp.io/web:1", true],
    ["nginx", "corp.io/web", `nginx:1@${A}`, `corp.io/web:1@${A}`, false],
    ["nginx:latest", "corp.io/web:2", "nginx", "corp.io/web:2", true],
    ["nginx:1", "corp.io/web:2", "nginx:11", "docker.io/library/nginx:11", false],
    ["nginx", "corp.io/web:2", "quay.io/library/nginx:1", "quay.io/library/nginx:1", false],
    ["nginx", "corp.io/web:2", "nginx-extra:1", "docker.io/library/nginx-extra:1", false],
    [`nginx@${A}`, `nginx@${B}`, `nginx:1@${A}`, `docker.io/library/nginx@${B}`, true],
    [`nginx@${A}`, "corp.io/web:2", `nginx@${B}`, `docker.io/library/nginx@${B}`, false],
  ])("%s=%s makes %s into %s", (from, to, asked, ran, substituted) => {
    const source = sourceFor({ images: { [from]: to } }, asked);
    expect([referenceOf(source.image), isSubstituted(source)]).toEqual([ran, substituted]);
  });

  test("whose tag leads to the pinned digest is the pinned image", () => {
    const source = sourceFor({ images: { nginx: "corp.io/web:1" } }, `nginx@${A}`);
    expect([isSubstituted(source, A), isSubstituted(source, B)]).toEqual([false, true]);
  });

  test("that is more precise comes first, also before --node-image", () => {
    const settings = imageSettings({ nodeImage: "corp.io/node", images: { "kindest/node:v1.33.7": "corp.io/old:1" } });
    const ran = [undefined, "1.33"].map((version) => referenceOf(sourceOf(settings, nodeImage(version)).image));
    expect(ran).toEqual(["corp.io/node:latest", "corp.io/old:1"]);
  });
});

test.each([
  [{ "docker.io": "https://corp.io" }, "nginx:1", "corp.io/library/nginx:1", false],
  [{ "index.docker.io": "corp.io/hub/" }, "nginx:1", "corp.io/hub/library/nginx:1", false],
  [{ "docker.io": "http://corp.io:81/v2/hub" }, "nginx:1", "corp.io:81/hub/library/nginx:1", true],
  [{ "docker.io": "corp.io" }, "quay.io/a:1", "quay.io/a:1", false],
  [{ "*": "all.io/x", "quay.io": "corp.io" }, "quay.io/a:1", "corp.io/a:1", false],
  [{ "*": "all.io/x" }, "ghcr.io/a:1", "all.io/x/a:1", false],
  [{ "*": "http://all.io/x" }, "all.io/own:1", "all.io/own:1", true],
])("the mirrors %j have %s at %s", (imageMirrors, image, location, plainHttp) => {
  const source = sourceFor({ imageMirrors }, image);
  expect([referenceOf(source.location), source.plainHttp, isSubstituted(source)]).toEqual([location, plainHttp, false]);
});

test("an option outranks the environment, and that the file, setting by setting", () => {
  useFile(
    Buffer.from("\ufeffimages: {a: file, b: file, c: file}\r\nimageMirrors:\r\n  docker.io: file.io\r\n", "utf16le"),
  );
  vi.stubEnv("FLEETPROOF_IMAGE", " a=env,\n b=env ");
  const options = { images: { a: "option" } };
  expect(["a:1", "b:1", "c:1"].map((image) => locationOf(options, image))).toEqual(
    ["option", "env", "file"].map((name) => `file.io/library/${name}:1`),
  );
  vi.stubEnv("FLEETPROOF_IMAGE_MIRROR", "docker.io=env.io");
  expect(locationOf({}, "d:1")).toBe("env.io/library/d:1");
});

test("a file with only comments sets nothing, and one that is named must exist", () => {
  const file = useFile("# nodeImage: x\n");
  expect(imageSettings({}).substitutions).toEqual([]);
  vi.stubEnv("FLEETPROOF_CONFIG", `${file}.absent`);
  expect(() => imageSettings({})).toThrow(`${file}.absent`);
});

test("a bad setting names its place and cause, and no login", () => {
  expect(() => imageSettings({ nodeImage: "My/Node" })).toThrow('--node-image: "My/Node" is no image');
  expect(() => imageSettings({ images: { a: "b", "docker.io/library/a": "c" } })).toThrow("given twice");
  expect(() => imageSettings({ imageMirrors: { "https://docker.io": "a.io" } })).toThrow("a registry's host alone");
  for (const options of [
    { imageMirrors: { "docker.io": "https://me:hunter2@a.io" } },
    { images: { a: "me:hunter2@a.io/b" } },
  ])
    expect(() => imageSettings(options)).toThrow(/^--image(?!.*hunter2)/);
  const file = useFile("images:\n  a: b\n  c: D\n");
  expect(() => imageSettings({})).toThrow(`${file}:3: images: "D" is no image`);
  useFile("nodeimage: a\n");
  expect(() => imageSettings({})).toThrow(/:1: .*nodeImage/);
  vi.stubEnv("FLEETPROOF_IMAGE", "a");
  expect(() => imageSettings({})).toThrow("FLEETPROOF_IMAGE takes FROM=TO");
});

test("only an image's own registry can show that it does not exist", () => {
  const absent = (options, cause = "MANIFEST_UNKNOWN: manifest unknown") =>
    new PullError(sourceFor(options, "a:1"), cause).doesNotExist;
  expect(absent({})).toBe(true);
  expect([
    absent({}, "DENIED"),
    absent({ imageMirrors: { "*": "a.io" } }),
    absent({ images: { a: "b" } }),
  ]).not.toContain(true);
});
