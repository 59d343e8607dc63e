import { type Artifact, HELM_CHART_LAYER, OCI_MANIFEST } from "../../artifacts/artifact.ts";
import { digestOf } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject, jsonOf, objectsIn, textOf } from "../../util/json.ts";
import type { Answer, Request } from "../http/send.ts";
import { parseRegistryAddress } from "./address.ts";
import { RegistrySession, registryErrors, withQuery } from "./session.ts";

/** Each method throws a RigError where the registry cannot be reached, or refuses. */
export interface Registry {
  /** False only if the registry itself says that it has no such manifest. */
  exists(repository: string, digestOrTag: string, signal: AbortSignal): Promise<boolean>;
  /** Resolves to the digest that the registry reports. */
  push(repository: string, tag: string, artifact: Artifact, signal: AbortSignal): Promise<string>;
  /** Wrong bytes are no error: `intact` tells of them. */
  pull(repository: string, digestOrTag: string, signal: AbortSignal): Promise<Pulled>;
  /** As oras and crane take it: `host/prefix/repository@digest`. */
  reference(repository: string, digest: string): string;
}

export interface Pulled {
  manifest: Buffer;
  /** Empty if the manifest names none. */
  layer: Buffer;
  /** Of the bytes received. */
  manifestDigest: string;
  /** The manifest has the digest asked for, and the layer has the digest that the manifest gives. */
  intact: boolean;
}

const ACCEPT = [
  OCI_MANIFEST,
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
].join(", ");
const DIGEST = /^sha256:[0-9a-f]{64}$/;

/** Makes no request, so it also serves to check an address. */
export function openRegistry(url: string, options: { dockerCredentials?: boolean } = {}): Registry {
  const address = parseRegistryAddress(url);
  const session = new RegistrySession(address, options.dockerCredentials ?? false);
  const open = (repository: string, access: "pull" | "pull,push", signal: AbortSignal): Repository => {
    const name = address.prefix + repository;
    const base = `${address.origin}/v2/${name}/`;
    return {
      send: (path, request) =>
        session.send({ ...request, url: new URL(path, base), signal }, `repository:${name}:${access}`),
      refusal: (doing, answer) => session.refusal(`${doing} ${name}`, answer),
    };
  };
  return {
    exists: (repository, digestOrTag, signal) => exists(open(repository, "pull", signal), digestOrTag),
    push: (repository, tag, artifact, signal) => push(open(repository, "pull,push", signal), tag, artifact),
    pull: (repository, digestOrTag, signal) => pull(open(repository, "pull", signal), digestOrTag),
    reference: (repository, digest) => `${address.host}/${address.prefix}${repository}@${digest}`,
  };
}

interface Repository {
  send(path: string | URL, request?: Omit<Request, "url" | "signal">): Promise<Answer>;
  refusal(doing: string, answer: Answer): Error;
}

async function exists(repository: Repository, digestOrTag: string): Promise<boolean> {
  const answer = await getManifest(repository, digestOrTag);
  const manifest = jsonOf(answer.body);
  if (answer.status === 200 && isJsonObject(manifest) && manifest.schemaVersion !== undefined) return true;
  // Any web server or proxy can say 404; only a registry's means absence.
  const fromRegistry = registryErrors(answer).length > 0 || "docker-distribution-api-version" in answer.headers;
  if (answer.status === 404 && fromRegistry) return false;
  throw repository.refusal(`look for ${digestOrTag} in`, answer);
}

async function push(repository: Repository, tag: string, artifact: Artifact): Promise<string> {
  for (const blob of artifact.blobs) await pushBlob(repository, blob);
  const headers = { "content-type": artifact.mediaType };
  const answer = await repository.send(`manifests/${tag}`, { method: "PUT", headers, body: artifact.manifest });
  if (answer.status !== 201 && answer.status !== 200) throw repository.refusal(`push ${tag} to`, answer);
  return textOf(answer.headers["docker-content-digest"]) ?? (await pull(repository, tag)).manifestDigest;
}

async function pushBlob(repository: Repository, blob: Buffer): Promise<void> {
  const digest = digestOf(blob);
  if ((await repository.send(`blobs/${digest}`, { method: "HEAD" })).status === 200) return;
  const upload = await repository.send("blobs/uploads/", { method: "POST", body: Buffer.alloc(0) });
  const { location } = upload.headers;
  if (upload.status !== 202 || !location) throw repository.refusal("push to", upload);
  const answer = await repository.send(withQuery(new URL(location, upload.url), { digest }), {
    method: "PUT",
    headers: { "content-type": "application/octet-stream" },
    body: blob,
  });
  if (answer.status !== 201) throw repository.refusal("push to", answer);
}

async function pull(repository: Repository, digestOrTag: string): Promise<Pulled> {
  const answer = await getManifest(repository, digestOrTag);
  if (answer.status !== 200) throw repository.refusal(`pull ${digestOrTag} from`, answer);
  const manifest = answer.body;
  const manifestDigest = digestOf(manifest);
  const isAskedFor = !digestOrTag.includes(":") || manifestDigest === digestOrTag;
  const broken = { manifest, manifestDigest, layer: Buffer.alloc(0), intact: false };
  const layerDigest = textOf(contentLayerOf(manifest)?.digest);
  if (!layerDigest || !DIGEST.test(layerDigest)) return broken;
  const blob = await repository.send(`blobs/${layerDigest}`);
  if (blob.status !== 200 && !isAskedFor) return broken;
  if (blob.status !== 200) throw repository.refusal(`pull the layer of ${digestOrTag} from`, blob);
  return { manifest, manifestDigest, layer: blob.body, intact: isAskedFor && digestOf(blob.body) === layerDigest };
}

function getManifest(repository: Repository, digestOrTag: string): Promise<Answer> {
  return repository.send(`manifests/${digestOrTag}`, { headers: { accept: ACCEPT } });
}

/** A signed chart has a second layer, its provenance, which may come first. */
function contentLayerOf(manifest: Buffer): JsonObject | undefined {
  const layers = objectsIn(valueAt(jsonOf(manifest), "layers"));
  return layers.find((layer) => layer.mediaType === HELM_CHART_LAYER) ?? layers[0];
}
