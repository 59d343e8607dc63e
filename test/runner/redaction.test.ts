import { expect, test } from "vitest";
import { secretTexts } from "../../harness/runner/redaction.ts";

const textsOf = (secret: string) => secretTexts({ name: "in-the-clear" }, new Map([["hash", secret]]));
const VALUES = "db: {word: hunter-two, pin: 04815162, port: 8080}\nlist: [hunter-three, in-the-clear]\n";

test.each([VALUES, btoa(VALUES)])("the values inside a Secret's YAML are secret too: %j", (secret) => {
  const texts = textsOf(secret);
  expect(texts).toEqual(expect.arrayContaining([secret.trim(), "hunter-two", "hunter-three", "04815162"]));
  for (const common of ["8080", "in-the-clear", "list"]) expect(texts).not.toContain(common);
});

test("of manifests in a Secret, the values are secret in either encoding, and the names are not", () => {
  const texts = textsOf(
    `kind: ConfigMap\n---\nkind: Secret\nmetadata: {name: database}\ndata: {a: ${btoa("hunter-two")}}`,
  );
  expect(texts).toEqual(expect.arrayContaining(["hunter-two", btoa("hunter-two")]));
  for (const name of ["ConfigMap", "Secret", "database"]) expect(texts).not.toContain(name);
});
