import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { openRegistry } from "../clients/oci/registry.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { jsonOf, stringsIn } from "../util/json.ts";
import { MIB, mebibytes } from "../util/words.ts";
import { ociReference } from "./oci-chart.ts";

const ARCHITECTURE = process.arch === "x64" ? "amd64" : process.arch;
const MAX_BYTES = 1024 * MIB;

/** The program that `oci://HOST/PATH:TAG` runs on this machine's architecture, as a source. */
export function imageRequest(name: string, image: string): SourceRequest {
  if (!image.startsWith("oci://") || !URL.canParse(image) || new URL(image).username)
    throw new InputError(`--component ${name} takes oci://HOST/PATH:TAG, with no login.`);
  const url = new URL(image);
  const { path, reference = "latest" } = ociReference(url);
  const query = new URLSearchParams({ reference, architecture: ARCHITECTURE });
  return { kind: "file", name, url: `image://${url.host}/${path}?${query}` };
}

/** As docker names it. */
export function describeImage(address: string): string {
  const { host, pathname, searchParams } = new URL(address);
  const reference = searchParams.get("reference") ?? "";
  return `${host}${pathname}${reference.includes(":") ? "@" : ":"}${reference}`;
}

/** Takes an image's entrypoint out of its layers, with no engine. */
export async function pullProgram(
  address: URL,
  digest: string | undefined,
  signal: AbortSignal,
): Promise<{ bytes: Buffer; resolved: string }> {
  const { host, pathname, searchParams } = address;
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot take a program from ${describeImage(address.href)}: ${cause}.`);
  };
  const architecture = searchParams.get("architecture") ?? "";
  const reference = digest ?? searchParams.get("reference") ?? "";
  const image =
    (await openRegistry(host, { dockerCredentials: true }).pullImage(
      pathname.slice(1),
      reference,
      architecture,
      signal,
    )) ?? refuse(`there is no such image for linux/${architecture}`);
  const config = jsonOf(image.config);
  if (valueAt(config, "architecture") !== architecture) refuse(`it is not built for ${architecture}`);
  const [command = ""] = ["Entrypoint", "Cmd"].flatMap((field) => stringsIn(valueAt(config, ["config", field])));
  if (!command.includes("/")) refuse("its entrypoint is no path");
  const path = posix.resolve("/", String(valueAt(config, "config.WorkingDir") ?? ""), command);
  for (const layer of image.layers.toReversed()) {
    const bytes = await fileIn(layer, path).catch((error: unknown) => refuse(messageOf(error)));
    if (bytes) return { bytes, resolved: image.digest };
  }
  return refuse(`no layer has ${path}`);
}

async function fileIn(layer: Buffer, path: string): Promise<Buffer | undefined> {
  const extract = (await import("tar-stream")).default.extract();
  const gunzip = createGunzip().on("error", () => extract.destroy(new Error("a layer is no .tar.gz")));
  gunzip.end(layer).pipe(extract);
  const whiteout = posix.join(posix.dirname(path), `.wh.${posix.basename(path)}`);
  for await (const entry of extract) {
    const { name, type, size = 0 } = entry.header;
    const found = posix.resolve("/", name);
    if (found === whiteout || (found === path && type !== "file")) throw new Error(`${path} is deleted, or is a link`);
    if (found === path && size > MAX_BYTES) throw new Error(`${path} is over ${mebibytes(MAX_BYTES)}`);
    // To leave the loop destroys the stream, so it must be read first.
    if (found === path) return await buffer(entry);
    entry.resume();
  }
  return undefined;
}
