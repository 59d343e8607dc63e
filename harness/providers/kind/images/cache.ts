// The images of pods, pulled once for this machine. The blobs lie as a registry stores them, so that one can serve them.
import { chmod, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execa } from "execa";
import writeAtomically from "write-file-atomic";
import { cacheDir, refuseCache } from "../../../host/cache.ts";
import { withLock } from "../../../host/lock.ts";
import type { Provisioning } from "../../../host/programs/program.ts";
import { runToEnd } from "../../../host/run-to-end.ts";
import { pulledName, referenceOf } from "../../../kube/image.ts";
import { digestOf, shortDigest } from "../../../util/digest.ts";
import { messageOf } from "../../../util/errors.ts";
import { withinLimit } from "../limit.ts";
import { type ImageSource, PullError } from "./source.ts";

export interface CachedImage {
  /** Where it was pulled from. */
  origin: string;
  /** The one that the registry gave, which may be that of an index. */
  digest: string;
  /** Of the manifest for the engine's platform. */
  manifest: string;
  /** The size of every blob, by digest, the manifests included. */
  blobs: Record<string, number>;
}

export interface Puller extends Provisioning {
  crane: string;
  /** As `linux/amd64`. */
  platform: string;
}

export interface PullOptions {
  /** Asks the registry whether the tag has moved. With no answer, the cached image serves. */
  revalidate: boolean;
  /** A directory whose `config.json` has the logins to use in place of the user's. */
  dockerConfig?: string | undefined;
}

const MANIFEST_TIMEOUT_MS = 60_000;
const REVALIDATE_TIMEOUT_MS = 5000;

/** Made on first use. Only this user can reach it, as images may be private. */
export async function blobsDirectory(): Promise<string> {
  const blobs = join(imagesDirectory(), "blobs");
  await mkdir(dirname(imagesDirectory()), { recursive: true }).catch(refuseCache);
  await mkdir(imagesDirectory(), { recursive: true, mode: 0o700 }).catch(refuseCache);
  await mkdir(blobs, { recursive: true }).catch(refuseCache);
  return blobs;
}

/** Throws PullError. */
export async function cachedImage(puller: Puller, source: ImageSource, options: PullOptions): Promise<CachedImage> {
  const { signal, progress, platform } = puller;
  const key = digestOf(`${pulledName(source.image)} ${platform}`).replace(":", "-");
  const entry = join(imagesDirectory(), `${key}.json`);
  await blobsDirectory();
  const waiting = (pid: number): void => {
    if (pid !== process.pid) progress(`Waiting for another run (pid ${pid}) to pull an image`);
  };
  return withLock(join(imagesDirectory(), `${key}.lock`), { signal, waiting }, async () => {
    const had = await readEntry(entry);
    // Another registry may have other bytes under the same tag.
    const isInDoubt = options.revalidate || had?.origin !== pulledName(source.location);
    if (had && !(isInDoubt && (await hasMoved(puller, source, options, had)))) return had;
    const { location } = source;
    const name = referenceOf({ ...location, digest: location.tag ? undefined : location.digest });
    progress(`Pulling ${name} (first use only)`);
    const scratch = join(imagesDirectory(), `${key}.partial`);
    try {
      await rm(scratch, { recursive: true, force: true });
      const pulled = await withinLimit(`the pull of ${name}`, puller, (limit) =>
        pull({ ...puller, signal: limit }, source, options, scratch),
      );
      await writeAtomically(entry, JSON.stringify(pulled, null, 2));
      return pulled;
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  });
}

async function pull(puller: Puller, source: ImageSource, options: PullOptions, scratch: string): Promise<CachedImage> {
  const { crane, platform, signal } = puller;
  const refuse = (error: unknown): never => {
    signal.throwIfAborted();
    throw new PullError(source, causeIn(messageOf(error)));
  };
  // A pod may name the digest of an index, which a pull for one platform leaves out.
  const top = await ask(puller, "manifest", source, options, MANIFEST_TIMEOUT_MS).catch(refuse);
  const digest = digestOf(top);
  const exact = pulledName({ ...source.location, digest });
  const args = ["pull", ...flagsFor(source), "--platform", platform, "--format", "oci", exact, scratch];
  await runToEnd({ name: "crane", command: crane, args, env: envFor(options) }, signal).catch(refuse);

  const pulled = join(scratch, "blobs", "sha256");
  await writeFile(join(pulled, digest.replace("sha256:", "")), top);
  const blobs: CachedImage["blobs"] = {};
  for (const hex of await readdir(pulled)) {
    const file = blobFile(`sha256:${hex}`);
    await mkdir(dirname(file), { recursive: true });
    await chmod(join(pulled, hex), 0o644);
    await rename(join(pulled, hex), file);
    blobs[`sha256:${hex}`] = (await stat(file)).size;
  }
  const index = JSON.parse(await readFile(join(scratch, "index.json"), "utf8")) as { manifests: [{ digest: string }] };
  return { origin: pulledName(source.location), digest, manifest: index.manifests[0].digest, blobs };
}

/** `crane digest` sends a HEAD request, which Docker Hub does not count as a pull. */
async function hasMoved(puller: Puller, source: ImageSource, options: PullOptions, had: CachedImage): Promise<boolean> {
  if (source.image.digest) return false;
  const answer = await ask(puller, "digest", source, options, REVALIDATE_TIMEOUT_MS).catch(() => undefined);
  if (answer !== undefined) return Buffer.from(answer).toString().trim() !== had.digest;
  puller.signal.throwIfAborted();
  puller.progress(
    `Using ${pulledName(source.image)} as cached (${shortDigest(had.digest)}): its registry did not confirm it`,
  );
  return false;
}

async function ask(
  { crane, signal }: Puller,
  verb: "manifest" | "digest",
  source: ImageSource,
  options: PullOptions,
  timeout: number,
): Promise<Uint8Array> {
  const args = [verb, ...flagsFor(source), pulledName(source.location)];
  const how = { env: envFor(options), cancelSignal: signal, timeout, stripFinalNewline: false, reject: false } as const;
  const { failed, timedOut, stdout, stderr } = await execa(crane, args, { ...how, encoding: "buffer" });
  if (failed) throw new Error(timedOut ? `no answer in ${timeout / 1000} s` : Buffer.from(stderr).toString());
  return stdout;
}

function flagsFor({ plainHttp }: ImageSource): string[] {
  return plainHttp ? ["--insecure"] : [];
}

function envFor({ dockerConfig }: PullOptions): Record<string, string> {
  return dockerConfig ? { DOCKER_CONFIG: dockerConfig } : {};
}

/** crane's last error, less the request, whose URL may hold a signed token. */
function causeIn(output: string): string {
  const error = output.split(/^Error: /m).at(-1) ?? "";
  const cause = error.replace(/^fetching manifest \S+ |(?:GET|Get|HEAD|Head) "?https?:\S+ |; map\[.*/g, "");
  // With --insecure it tries HTTPS as well.
  return cause
    .replace(/http: server gave HTTP response to HTTPS client; /, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, 400);
}

/** Undefined if it is missing, or has lost a blob. */
async function readEntry(file: string): Promise<CachedImage | undefined> {
  try {
    const cached = JSON.parse(await readFile(file, "utf8")) as CachedImage;
    for (const [digest, size] of Object.entries(cached.blobs))
      if ((await stat(blobFile(digest))).size !== size) return undefined;
    return cached;
  } catch {
    return undefined;
  }
}

function blobFile(digest: string): string {
  const hex = digest.replace("sha256:", "");
  return join(imagesDirectory(), "blobs", "sha256", hex.slice(0, 2), hex, "data");
}

function imagesDirectory(): string {
  return join(cacheDir(), "images");
}
