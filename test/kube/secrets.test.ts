import fc from "fast-check";
import { expect, test } from "vitest";
import { sameQuantity } from "../../harness/kube/quantity.ts";
import { credentialIn, hashSecrets, restoreSecrets } from "../../harness/kube/secrets.ts";

test("a Secret's values never show once sealed, and come back whole", () => {
  const values = fc.dictionary(
    fc.stringMatching(/^[a-z]{1,8}$/),
    fc.string().map((text) => `hidden-${text}`),
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(values, values, (data, stringData) => {
      const [secret, secrets] = [{ kind: "Secret", data, stringData }, new Map()];
      const sealed = hashSecrets(secret, "Secret", [], secrets);
      expect(JSON.stringify(sealed)).not.toContain("hidden-");
      expect(restoreSecrets(sealed, secrets)).toEqual(secret);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test.each([
  "password: hunter2",
  "db:\n  apiKey: 'abc'",
  "postgres://me:hunter2@db/x",
  "-----BEGIN EC PRIVATE KEY-----",
  "- name: DB_PASSWORD\n  value: abc",
])("%j holds a credential", (text) => expect(credentialIn(text, undefined)).toBeDefined());

test.each([
  'password: ""',
  "password: {{ .Values.x }}",
  "automountServiceAccountToken: false",
  "existingSecret: db",
  "https://example.com:8443/a@b",
])("%j holds none", (text) => expect(credentialIn(text, undefined)).toBeUndefined());

test.each([
  [0.5, "500m", true],
  ["1024Mi", "1Gi", true],
  ["1G", "1Gi", false],
  ["1.10", "1.1", false],
])("%j stored as %j is the same quantity: %j", (written, stored, same) => {
  expect(sameQuantity(written, stored)).toBe(same);
});
