import { gzipSync } from "node:zlib";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { NEVER } from "./provider-run.ts";

const OCI = "application/vnd.oci.image";

const describe = (mediaType: string, bytes: Buffer) => ({ mediaType, digest: digestOf(bytes), size: bytes.length });

/** Pushes a tiny image for each of two platforms, and their index. Gives the index's digest. Nothing can run them. */
export async function pushImage(url: string, path: string, tag: string, content = path): Promise<string> {
  const registry = openRegistry(url, { dockerCredentials: true });
  const push = async (as: string, mediaType: string, fields: object, blobs: Buffer[] = []) => {
    const manifest = Buffer.from(JSON.stringify({ schemaVersion: 2, mediaType, ...fields }));
    await registry.push(path, as, { mediaType, manifest, blobs, digest: digestOf(manifest) }, NEVER);
    return describe(mediaType, manifest);
  };
  const manifests = ["amd64", "arm64"].map(async (architecture) => {
    const platform = { architecture, os: "linux" };
    const layer = gzipSync(`${content} ${architecture}`);
    const rootfs = { type: "layers", diff_ids: [digestOf(`${content} ${architecture}`)] };
    const config = Buffer.from(JSON.stringify({ ...platform, rootfs }));
    const fields = {
      config: describe(`${OCI}.config.v1+json`, config),
      layers: [describe(`${OCI}.layer.v1.tar+gzip`, layer)],
    };
    return { ...(await push(architecture, `${OCI}.manifest.v1+json`, fields, [config, layer])), platform };
  });
  return (await push(tag, `${OCI}.index.v1+json`, { manifests: await Promise.all(manifests) })).digest;
}
