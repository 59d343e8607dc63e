import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packArchive, unpackArchive } from "../../harness/artifacts/archive.ts";
import { chartArtifact, objectsOfLayer, revisionArtifact } from "../../harness/artifacts/artifact.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { tinyChart } from "../support/chart-repository.ts";

const REVISION = digestOf("revision");
const configMap = (name, data = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });

test("a layer gives back its objects in their order, whatever their names", async () => {
  const objects = fc.array(fc.tuple(fc.string({ unit: "grapheme", maxLength: 260 }), fc.string()), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(objects, async (pairs) => {
      const given = pairs.map(([name, value]) => configMap(name, { value }));
      const layer = (await revisionArtifact(given, REVISION)).blobs[1];
      expect(await objectsOfLayer(layer)).toEqual(given);
      const paths = (await unpackArchive(layer)).map(({ path }) => path);
      expect(new Set(paths).size).toBe(given.length);
      for (const path of paths) expect(path).toMatch(/^[a-z0-9-]+\.json$/);
    }),
    { seed: 1, numRuns: 40 },
  );
});

// 64,000 bytes make a tar one byte longer than a stored block; 33,552,384 make exactly 512 blocks.
test.each([0, 63_488, 64_000, 200_000, 33_552_384])("zlib reads an archive of a file of %i bytes", async (size) => {
  const bytes = Buffer.alloc(size, "fleet");
  const tar = gunzipSync(await packArchive([{ path: "file", bytes }]));
  expect(tar.subarray(512, 512 + size).equals(bytes)).toBe(true);
});

test("digests depend on content alone", async () => {
  const artifact = await revisionArtifact([configMap("a", { x: "1", y: "2" })], REVISION);
  expect((await revisionArtifact([configMap("a", { y: "2", x: "1" })], REVISION)).digest).toBe(artifact.digest);
  expect((await revisionArtifact([configMap("a", { x: "1", y: "3" })], REVISION)).digest).not.toBe(artifact.digest);
  expect(artifact.manifest.toString()).toContain(REVISION);
  const chart = tinyChart("app", "1.0.0");
  const reversed = { ...chart, files: Object.fromEntries(Object.entries(chart.files).reverse()) };
  expect((await chartArtifact(reversed)).digest).toBe((await chartArtifact(chart)).digest);
});

test("digests stay what published receipts say", async () => {
  expect((await revisionArtifact([configMap("a")], REVISION)).digest).toMatchInlineSnapshot(
    `"sha256:9dc476ff307782f459560fb2611005eed6cf5eb842f35eb85291fe77ea2ce3b2"`,
  );
  expect((await chartArtifact(tinyChart("app", "1.0.0"))).digest).toMatchInlineSnapshot(
    `"sha256:5d633eb123eea87452d5dac470ca6245c816c3f1c955a2fcb0a6c1c529ab7137"`,
  );
});

test("a layer that holds anything else is refused", async () => {
  const layer = (await revisionArtifact([configMap("a")], REVISION)).blobs[1];
  await expect(objectsOfLayer(layer.subarray(0, -20))).rejects.toThrow();
  await expect(objectsOfLayer(await packArchive([{ path: "a.json", bytes: Buffer.from("[]") }]))).rejects.toThrow(
    "a.json in the layer is not a Kubernetes object",
  );
});
