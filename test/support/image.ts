import { packArchive } from "../../harness/artifacts/archive.ts";
import { OCI_MANIFEST } from "../../harness/artifacts/artifact.ts";
import { openRegistry } from "../../harness/clients/oci/registry.ts";
import { digestOf } from "../../harness/util/digest.ts";

export const ARCHITECTURE = process.arch === "x64" ? "amd64" : process.arch;

const descriptor = (mediaType: string, bytes: Buffer) => ({ mediaType, digest: digestOf(bytes), size: bytes.length });
const json = (value: object) => Buffer.from(JSON.stringify(value));

/** Pushes an index with one image, whose entrypoint is `/manager`. Each layer is its files. Gives the index's digest. */
export async function pushImage(
  registry: string,
  name: string,
  files: Record<string, Buffer | string>[],
  architecture = ARCHITECTURE,
): Promise<string> {
  const push = (tag: string, mediaType: string, content: object, blobs: Buffer[]) => {
    const manifest = json({ schemaVersion: 2, mediaType, ...content });
    const artifact = { digest: digestOf(manifest), manifest, mediaType, blobs };
    return openRegistry(registry)
      .push(name, tag, artifact, new AbortController().signal)
      .then(() => manifest);
  };
  const layers = await Promise.all(
    files.map((layer) =>
      packArchive(Object.entries(layer).map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) }))),
    ),
  );
  const config = json({ architecture, os: "linux", config: { Entrypoint: ["/manager"] } });
  const content = {
    config: descriptor("application/vnd.oci.image.config.v1+json", config),
    layers: layers.map((layer) => descriptor("application/vnd.oci.image.layer.v1.tar+gzip", layer)),
  };
  const image = await push(architecture, OCI_MANIFEST, content, [config, ...layers]);
  const manifests = [{ ...descriptor(OCI_MANIFEST, image), platform: { os: "linux", architecture } }];
  return digestOf(await push("mine", "application/vnd.oci.image.index.v1+json", { manifests }, []));
}
