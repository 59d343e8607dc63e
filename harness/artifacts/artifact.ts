import { isKubeObject, type KubeObject, REGISTRY_HOST } from "../kube/objects.ts";
import { canonicalJson, digestOf } from "../util/digest.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, jsonOf, textOf } from "../util/json.ts";
import { packArchive, unpackArchive } from "./archive.ts";
import { archiveOfChart, readChartArchive } from "./chart.ts";
import type { LocalChart } from "./local-chart.ts";

/** An OCI artifact, whole. Its bytes are the same on every machine. */
export interface Artifact {
  /** Of the manifest. */
  digest: string;
  manifest: Buffer;
  /** Of the manifest. */
  mediaType: string;
  /** The config, if it was made here, and then the layers. */
  blobs: Buffer[];
}

export const OCI_MANIFEST = "application/vnd.oci.image.manifest.v1+json";
export const HELM_CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
/** The manifest annotation that holds the revision's digest. */
const REVISION_ANNOTATION = "org.opencontainers.image.revision";

/** A revision as a directory of JSON files, one for each object, which Argo CD syncs as it is. */
export async function revisionArtifact(objects: KubeObject[], revisionDigest: string): Promise<Artifact> {
  const layer = await packArchive(
    objects.map((object, index) => ({ path: fileNameOf(object, index), bytes: Buffer.from(canonicalJson(object)) })),
  );
  const config = Buffer.from("{}");
  return artifactOf([config, layer], {
    artifactType: "application/vnd.fleetproof.revision.v1",
    config: descriptorOf("application/vnd.oci.empty.v1+json", config),
    layers: [
      {
        ...descriptorOf("application/vnd.oci.image.layer.v1.tar+gzip", layer),
        // `oras pull` saves only the layers that have a title.
        annotations: { "org.opencontainers.image.title": "revision.tar.gz" },
      },
    ],
    annotations: { [REVISION_ANNOTATION]: revisionDigest },
  });
}

/** The objects that `revisionArtifact` packed, in their order. Throws on a layer that holds anything else. */
export async function objectsOfLayer(layer: Buffer): Promise<KubeObject[]> {
  return (await unpackArchive(layer)).map(({ path, bytes }) => {
    const object: unknown = JSON.parse(bytes.toString("utf8"));
    if (!isKubeObject(object)) throw new TypeError(`${path} in the layer is not a Kubernetes object`);
    return object;
  });
}

/** A chart as `helm push` would store it. Push it to `charts/<name>` with the tag `chartTag(version)`. */
export async function chartArtifact(chart: LocalChart): Promise<Artifact> {
  return packagedChartArtifact(await archiveOfChart(chart));
}

/** Likewise for a chart that is already a tarball, whose bytes become the layer. */
export async function packagedChartArtifact(archive: Buffer): Promise<Artifact> {
  const config = Buffer.from(canonicalJson(await readChartArchive(archive)));
  return artifactOf([config, archive], {
    config: descriptorOf("application/vnd.cncf.helm.config.v1+json", config),
    layers: [descriptorOf(HELM_CHART_LAYER, archive)],
  });
}

/** The repository of the fleet's registry that holds what Sveltos downloads as a plain file. */
export const BLOBS = "files";

export function blobUrl(digest: string): string {
  return `http://${REGISTRY_HOST}/v2/${BLOBS}/blobs/${digest}`;
}

export function blobArtifact(bytes: Buffer): Artifact {
  const config = Buffer.from("{}");
  return artifactOf([config, bytes], {
    config: descriptorOf("application/vnd.oci.empty.v1+json", config),
    layers: [descriptorOf("application/octet-stream", bytes)],
  });
}

/** An artifact as one file, for the cache. */
export function bundleOf({ manifest, blobs }: Artifact): Promise<Buffer> {
  return packArchive([manifest, ...blobs].map((bytes, index) => ({ path: String(index), bytes })));
}

export async function artifactOfBundle(bundle: Buffer): Promise<Artifact> {
  const [manifest = Buffer.alloc(0), ...blobs] = (await unpackArchive(bundle)).map(({ bytes }) => bytes);
  const mediaType = textOf(valueAt(jsonOf(manifest), "mediaType")) ?? OCI_MANIFEST;
  return { digest: digestOf(manifest), manifest, mediaType, blobs };
}

/** A tag cannot hold `+`, so Helm writes `_`. */
export function chartTag(version: string): string {
  return version.replaceAll("+", "_");
}

function artifactOf(blobs: Buffer[], fields: JsonObject): Artifact {
  const manifest = Buffer.from(canonicalJson({ schemaVersion: 2, mediaType: OCI_MANIFEST, ...fields }));
  return { digest: digestOf(manifest), manifest, mediaType: OCI_MANIFEST, blobs };
}

function descriptorOf(mediaType: string, bytes: Buffer): JsonObject {
  return { mediaType, digest: digestOf(bytes), size: bytes.length };
}

function fileNameOf({ kind, metadata }: KubeObject, index: number): string {
  const label = `${kind}-${metadata.name}`.replace(/[^A-Za-z0-9-]/g, "-").toLowerCase();
  return `${String(index + 1).padStart(4, "0")}-${label.slice(0, 80)}.json`;
}
