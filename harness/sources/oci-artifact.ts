import { packArchive, unpackArchive } from "../artifacts/archive.ts";
import { type Artifact, bundleOf } from "../artifacts/artifact.ts";
import { newestAllowedBy } from "../artifacts/chart-version.ts";
import { openRegistry, type Registry } from "../clients/oci/registry.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { jsonOf, objectsIn } from "../util/json.ts";
import { withoutPrefix } from "./identity.ts";
import { ociReference } from "./oci-chart.ts";

type Pulled = { bytes: Buffer; resolved: string };

/** A `remoteURL`'s artifact, whole. Sveltos reaches its registry only with TLS. */
export async function pullRemoteArtifact(
  address: URL,
  digest: string | undefined,
  signal: AbortSignal,
): Promise<Pulled> {
  const { path, reference = "latest" } = ociReference(address);
  const artifact = await pull(registryAt(`https://${address.host}`), path, digest ?? reference, address, signal);
  return { bytes: await bundleOf(artifact), resolved: artifact.digest };
}

/** The files of an OCIRepository, `oci+URL?tag=NAME`: those of its first layer, or of the first of a media type. */
export async function pullSourceArtifact(
  address: URL,
  digest: string | undefined,
  signal: AbortSignal,
): Promise<Pulled> {
  const { origin, pathname } = withoutPrefix(address);
  const [registry, path, query] = [registryAt(origin), pathname.slice(1), address.searchParams];
  const newestTag = async (range: string): Promise<string> => {
    const tags = (await registry.tags(path, signal)).filter((tag) => new RegExp(query.get("filter") ?? "").test(tag));
    const tag = newestAllowedBy(range, tags);
    if (!tag) throw new InputError(`No tag of ${origin}${pathname} is in the range ${range}.`);
    return tag;
  };
  const reference = digest ?? query.get("digest") ?? query.get("tag") ?? (await newestTag(query.get("semver") ?? ""));
  const artifact = await pull(registry, path, reference, address, signal);
  const layers = objectsIn(valueAt(jsonOf(artifact.manifest), "layers"));
  const layer = artifact.blobs[layers.findIndex(({ mediaType }) => mediaType === (query.get("layer") ?? mediaType))];
  if (!layer) throw new InputError(`${address.href} has no such layer.`);
  const files = await unpackArchive(layer).catch((error: unknown) => {
    throw new InputError(`The layer of ${address.href} is no .tar.gz: ${messageOf(error)}.`);
  });
  return { bytes: await packArchive(files), resolved: artifact.digest };
}

function registryAt(origin: string): Registry {
  return openRegistry(origin, { helmCredentials: true, dockerCredentials: true });
}

async function pull(
  registry: Registry,
  path: string,
  reference: string,
  address: URL,
  signal: AbortSignal,
): Promise<Artifact> {
  const artifact = await registry.pullLayers(path, reference, signal);
  if (!artifact) throw new InputError(`There is no ${address.href}. Check its address.`);
  return artifact;
}
