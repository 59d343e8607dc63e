import fc from "fast-check";
import { expect, test } from "vitest";
import { parseImage, pulledName, referenceOf } from "../../harness/kube/image.ts";

const DIGEST = `sha256:${"a".repeat(64)}`;

test.each([
  ["nginx", "docker.io/library/nginx:latest"],
  ["nginx:1.27", "docker.io/library/nginx:1.27"],
  ["index.docker.io/nginx", "docker.io/library/nginx:latest"],
  ["team/app:5000", "docker.io/team/app:5000"],
  ["localhost/app", "localhost/app:latest"],
  ["mirror:5000/app", "mirror:5000/app:latest"],
  ["[::1]:5000/a/b__c:v1", "[::1]:5000/a/b__c:v1"],
  [`registry.k8s.io/pause:3.10@${DIGEST}`, `registry.k8s.io/pause@${DIGEST}`],
])("a node knows %s as %s", (text, name) => {
  expect(pulledName(parseImage(text))).toBe(name);
});

test.each([
  "",
  "app:",
  "App",
  "a//b",
  "a/../b",
  "a.b/..",
  "https://a.b/c",
  "a@sha256:12",
  "a b",
  "-a",
  `${"a-".repeat(5e4)}!`,
])("no image: %#", (text) => expect(parseImage(text)).toBeUndefined());

test("a reference that is spelt out reads the same", () => {
  const text = fc.stringMatching(/^([a-z]{1,4}(\.io|:50)?\/){0,3}[a-z]{1,4}(:v[0-9])?(@sha256:a{64})?$/);
  fc.assert(
    fc.property(text, (given) => {
      const image = parseImage(given);
      fc.pre(image !== undefined);
      expect(parseImage(referenceOf(image))).toEqual(image);
    }),
    { seed: 1 },
  );
});
