import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { restoreSecrets } from "../../harness/kube/secrets.ts";
import { holdsKey } from "../../harness/runner/ca/find-key.ts";
import { handshake } from "../../harness/runner/ca/handshake.ts";
import { makeCa } from "../../harness/runner/ca/make-ca.ts";

async function authority(name: string) {
  const [secrets, kept, records] = [new Map(), [] as string[], []];
  const record = (_: string, data) => records.push(data);
  await makeCa(name, {
    secrets,
    record,
    keepSecret: (value: string) => kept.push(value),
  });
  return { ...restoreSecrets(records[0], secrets), recorded: JSON.stringify(records), kept };
}

const [first, namesake] = await Promise.all([authority("ca"), authority("ca")]);
const base64 = (data: string | Buffer) => Buffer.from(data).toString("base64");

test("a handshake is accepted only by a store with the authority itself", async () => {
  const trusting = (...files: string[]) =>
    handshake(
      first.server,
      files.map((file) => Buffer.from(file)),
      new AbortController().signal,
    );
  expect(await trusting(first.certificate)).toBe("accepted");
  expect(await trusting("not a certificate", first.certificate)).toBe("accepted");
  expect(await trusting()).toBe("UNABLE_TO_VERIFY_LEAF_SIGNATURE");
  expect(await trusting(namesake.certificate)).toBe("CERT_SIGNATURE_FAILURE");
});

test("no key is recorded, and each is kept out of logs", () => {
  for (const key of [first.key, first.server.key]) {
    expect(holdsKey(Buffer.from(first.recorded), key)).toBe(false);
    expect(first.kept).toEqual(expect.arrayContaining([key, key.split("\n")[1]]));
  }
});

test.each<[string, (pem: string) => string]>([
  ["as it is", (pem) => pem],
  ["in base64", base64],
  ["in a bundle in base64", (pem) => base64(`x\n${first.certificate}${pem}`)],
  ["indented in YAML", (pem) => `key: |\n${pem.replaceAll(/^/gm, "  ")}`],
  [
    "in a Helm release",
    (pem) => base64(base64(gzipSync(JSON.stringify({ manifest: `tls.key: ${base64(pem)}\nkind: Secret` })))),
  ],
])("a key is found %s", (_, wrap) => {
  const object = (pem: string) => Buffer.from(JSON.stringify({ data: { entry: wrap(pem) } }));
  expect(holdsKey(object(first.key), first.key)).toBe(true);
  expect(holdsKey(object(namesake.key), first.key)).toBe(false);
});
