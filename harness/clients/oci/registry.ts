import { type Artifact, HELM_CHART_LAYER, OCI_MANIFEST } from "../../artifacts/artifact.ts";
import { digestOf } from "../../util/digest.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type JsonObject, jsonOf, objectsIn, stringsIn, textOf } from "../../util/json.ts";
import { BRIEF } from "../http/retry.ts";
import type { Answer, Request } from "../http/send.ts";
import { parseRegistryAddress, type RegistryAddress } from "./address.ts";
import { RegistrySession, registryErrors, type SessionOptions, withQuery } from "./session.ts";

/** Each method throws a RigError where the registry cannot be reached, or refuses. */
export interface Registry {
  address: RegistryAddress;
  /** False only if the registry itself says that it has no such manifest. */
  exists(repository: string, digestOrTag: string, signal: AbortSignal): Promise<boolean>;
  /** Resolves to the digest that the registry reports. */
  push(repository: string, tag: string, artifact: Artifact, signal: AbortSignal): Promise<string>;
  /** Starts an upload and cancels it, to learn whether a push would be allowed. */
  checkPush(repository: string, signal: AbortSignal): Promise<void>;
  /** A chart's tarball, also from under an image index. Undefined if there is no such manifest. Wrong bytes throw. */
  pullChart(repository: string, digestOrTag: string, signal: AbortSignal): Promise<Buffer | undefined>;
  /** With every layer, and no config. Undefined if there is no such manifest. Wrong bytes throw. */
  pullLayers(repository: string, digestOrTag: string, signal: AbortSignal): Promise<Artifact | undefined>;
  /** A container image for Linux, also from under an index. Undefined if there is none. Wrong bytes throw. */
  pullImage(
    repository: string,
    digestOrTag: string,
    architecture: string,
    signal: AbortSignal,
  ): Promise<Image | undefined>;
  /** None if there is no such repository. */
  tags(repository: string, signal: AbortSignal): Promise<string[]>;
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

/** `digest` is that of what the reference names, which may be an index. */
export type Image = { digest: string; config: Buffer; layers: Buffer[] };

const OCI_INDEX = "application/vnd.oci.image.index.v1+json";
const ACCEPT = [
  OCI_MANIFEST,
  OCI_INDEX,
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json",
].join(", ");
/** The second is what Helm wrote at first. */
const CHART_LAYERS = [HELM_CHART_LAYER, "application/tar+gzip"];
const MAX_MANIFESTS = 100;
const MAX_TAGS = 100_000;
const DIGEST = /^sha256:[0-9a-f]{64}$/;

/** Makes no request, so it also serves to check an address. */
export function openRegistry(url: string, options: SessionOptions = {}): Registry {
  const address = parseRegistryAddress(url);
  const session = new RegistrySession(address, options);
  const open = (repository: string, access: "pull" | "pull,push", signal: AbortSignal): Repository => {
    const name = address.prefix + repository;
    const base = `${address.origin}/v2/${name}/`;
    return {
      name: `${address.host}/${name}`,
      send: (path, request) =>
        session.send({ ...request, url: new URL(path, base), signal }, `repository:${name}:${access}`),
      refusal: (doing, answer) => session.refusal(`${doing} ${name}`, answer),
    };
  };
  return {
    address,
    exists: async (repository, digestOrTag, signal) =>
      (await findManifest(open(repository, "pull", signal), digestOrTag)) !== undefined,
    checkPush: (repository, signal) => checkPush(open(repository, "pull,push", signal)),
    pullChart: (repository, digestOrTag, signal) => pullChart(open(repository, "pull", signal), digestOrTag),
    pullLayers: (repository, digestOrTag, signal) => pullLayers(open(repository, "pull", signal), digestOrTag),
    pullImage: (repository, digestOrTag, architecture, signal) =>
      pullImage(open(repository, "pull", signal), digestOrTag, architecture),
    tags: (repository, signal) => tags(open(repository, "pull", signal)),
    push: (repository, tag, artifact, signal) => push(open(repository, "pull,push", signal), tag, artifact),
    pull: (repository, digestOrTag, signal) => pull(open(repository, "pull", signal), digestOrTag),
    reference: (repository, digest) => `${address.host}/${address.prefix}${repository}@${digest}`,
  };
}

interface Repository {
  name: string;
  send(path: string | URL, request?: Omit<Request, "url" | "signal">): Promise<Answer>;
  refusal(doing: string, answer: Answer): Error;
}

async function findManifest(repository: Repository, digestOrTag: string): Promise<Buffer | undefined> {
  const answer = await getManifest(repository, digestOrTag);
  const manifest = jsonOf(answer.body);
  if (answer.status === 200 && isJsonObject(manifest) && manifest.schemaVersion !== undefined) return answer.body;
  // Any web server or proxy can say 404; only a registry's means absence.
  const fromRegistry = registryErrors(answer).length > 0 || "docker-distribution-api-version" in answer.headers;
  if (answer.status === 404 && fromRegistry) return undefined;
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
  const answer = await repository.send(withQuery(await startUpload(repository), [["digest", digest]]), {
    method: "PUT",
    headers: { "content-type": "application/octet-stream" },
    body: blob,
  });
  if (answer.status !== 201) throw repository.refusal("push to", answer);
}

async function checkPush(repository: Repository): Promise<void> {
  const upload = await startUpload(repository);
  // Not every registry can cancel an upload; those let it expire.
  await repository.send(upload, { method: "DELETE", retry: BRIEF }).catch((error: unknown) => {
    if (!(error instanceof RigError)) throw error;
  });
}

async function startUpload(repository: Repository): Promise<URL> {
  const answer = await repository.send("blobs/uploads/", { method: "POST", body: Buffer.alloc(0) });
  const { location } = answer.headers;
  if (answer.status !== 202 || !location) throw repository.refusal("push to", answer);
  return new URL(location, answer.url);
}

async function pullChart(repository: Repository, digestOrTag: string): Promise<Buffer | undefined> {
  const refuse = (why: string): never => {
    throw new RigError(`Cannot pull ${digestOrTag} from ${repository.name}: ${why}.`);
  };
  const top = await findManifest(repository, digestOrTag);
  if (!top) return undefined;
  const manifests = [digestOrTag.includes(":") ? checked(top, digestOrTag, repository) : top];
  // The list grows as it is walked, since an index may hold indexes.
  for (const manifest of manifests) {
    for (const digest of digestsOf(descriptorsIn(manifest, "manifests").filter(mayHoldChart))) {
      if (manifests.length > MAX_MANIFESTS) refuse(`its index has more than ${MAX_MANIFESTS} manifests`);
      manifests.push(checked(await findManifest(repository, digest), digest, repository));
    }
  }
  const charts = manifests.flatMap((manifest) => descriptorsIn(manifest, "layers")).filter(isChartLayer);
  const [digest, another] = digestsOf(charts.length > 0 ? charts : descriptorsIn(top, "layers").slice(0, 1));
  if (!digest) return refuse("it holds no chart");
  if (another) refuse("it holds several charts, and Helm may take any of them");
  const blob = await repository.send(`blobs/${digest}`);
  if (blob.status !== 200) throw repository.refusal(`pull the layer of ${digestOrTag} from`, blob);
  return checked(blob.body, digest, repository);
}

async function pullLayers(repository: Repository, digestOrTag: string): Promise<Artifact | undefined> {
  const manifest = await findManifest(repository, digestOrTag);
  if (!manifest) return undefined;
  const blobs: Buffer[] = [];
  for (const { digest } of descriptorsIn(manifest, "layers"))
    blobs.push(await pullBlob(repository, `${digest}`, digestOrTag));
  if (digestOrTag.includes(":")) checked(manifest, digestOrTag, repository);
  return { digest: digestOf(manifest), manifest, mediaType: OCI_MANIFEST, blobs };
}

async function pullImage(
  repository: Repository,
  digestOrTag: string,
  architecture: string,
): Promise<Image | undefined> {
  const top = await pullLayers(repository, digestOrTag);
  if (!top) return undefined;
  const listed = descriptorsIn(top.manifest, "manifests");
  const [own] = digestsOf(
    listed.filter(
      (one) => valueAt(one, "platform.os") === "linux" && valueAt(one, "platform.architecture") === architecture,
    ),
  );
  const image = listed.length === 0 ? top : own && (await pullLayers(repository, own));
  if (!image) return undefined;
  const config = await pullBlob(repository, `${valueAt(jsonOf(image.manifest), "config.digest")}`, digestOrTag);
  return { digest: top.digest, config, layers: image.blobs };
}

async function pullBlob(repository: Repository, digest: string, of: string): Promise<Buffer> {
  const blob = await repository.send(`blobs/${DIGEST.test(digest) ? digest : "none"}`);
  if (blob.status !== 200) throw repository.refusal(`pull a layer of ${of} from`, blob);
  return checked(blob.body, digest, repository);
}

async function tags(repository: Repository): Promise<string[]> {
  const found: string[] = [];
  for (let page: string | URL | undefined = "tags/list"; page && found.length < MAX_TAGS; ) {
    const answer = await repository.send(page);
    if (answer.status === 404) break;
    if (answer.status !== 200) throw repository.refusal("list the tags of", answer);
    const listed = stringsIn(valueAt(jsonOf(answer.body), "tags"));
    found.push(...listed);
    const next = listed.length > 0 ? /<([^>]+)>;\s*rel="?next/.exec(`${answer.headers.link}`)?.[1] : undefined;
    page = next && `tags/list${new URL(next, answer.url).search}`;
  }
  return found;
}

function checked(bytes: Buffer | undefined, digest: string, repository: Repository): Buffer {
  if (bytes && digestOf(bytes) === digest) return bytes;
  throw new RigError(`Cannot pull from ${repository.name}: what the registry serves as ${digest} lacks that digest.`);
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
  const layers = descriptorsIn(manifest, "layers");
  return layers.find(isChartLayer) ?? layers[0];
}

function isChartLayer({ mediaType }: JsonObject): boolean {
  return CHART_LAYERS.includes(`${mediaType}`);
}

/** Helm passes over the other entries of an index, such as Docker's images. */
function mayHoldChart({ mediaType }: JsonObject): boolean {
  return mediaType === OCI_MANIFEST || mediaType === OCI_INDEX;
}

function descriptorsIn(manifest: Buffer, field: "layers" | "manifests"): JsonObject[] {
  return objectsIn(valueAt(jsonOf(manifest), field));
}

function digestsOf(descriptors: JsonObject[]): string[] {
  return [...new Set(descriptors.map(({ digest }) => `${digest}`))].filter((digest) => DIGEST.test(digest));
}
