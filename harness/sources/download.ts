import { chartTag } from "../artifacts/artifact.ts";
import { send, urlForMessage } from "../clients/http/send.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { decodeText } from "../files/text.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { digestOf } from "../util/digest.ts";
import { InputError, type Place, RigError } from "../util/errors.ts";
import { chartVersionsIn } from "./chart-index.ts";
import { addressOf, type ChartRequest, describeSource, isOci, isVersion, repositoryOf } from "./identity.ts";

export interface Download {
  bytes: Buffer;
  digest: string;
  /** Where the bytes can be had again. */
  url: string;
  /** Their digest according to the repository's index. */
  advertised?: string | undefined;
}

/** What the origin serves now. `knownUrl`, from the lock, saves reading the repository's index. */
export async function download(request: SourceRequest, signal: AbortSignal, knownUrl?: string): Promise<Download> {
  const found = (bytes: Buffer, url: string): Download => ({ bytes, url, digest: digestOf(bytes) });
  if (request.kind === "file") return found(await get(request, addressOf(request), signal), request.url);
  if (isOci(request)) return found(await pullChart(request, signal), addressOf(request));
  const { url, advertised } = knownUrl ? { url: knownUrl, advertised: undefined } : await lookUp(request, signal);
  return { ...found(await get(request, url, signal), url), advertised };
}

async function pullChart(request: ChartRequest, signal: AbortSignal): Promise<Buffer> {
  const registry = openRegistry(repositoryOf(request), { dockerCredentials: true });
  const tag = chartTag(request.version);
  if (!(await registry.exists(request.chart, tag, signal))) {
    throw new InputError(`There is no ${describeSource(request)}. Check the profile's chartName and chartVersion.`);
  }
  const { layer, intact } = await registry.pull(request.chart, tag, signal);
  if (!intact) throw new RigError(`The registry's copy of ${describeSource(request)} does not match its manifest.`);
  return layer;
}

async function lookUp(request: ChartRequest, signal: AbortSignal): Promise<Pick<Download, "url" | "advertised">> {
  const index = `${repositoryOf(request)}/index.yaml`;
  const versions = chartVersionsIn(decodeText(await get(request, index, signal)), request.chart);
  if (!versions) throw new InputError(`${index} is not a Helm repository's index. Check the profile's repositoryURL.`);
  const entry =
    versions.find(({ version }) => version === request.version) ??
    versions.find(({ version }) => isVersion(version, request.version));
  if (!entry) {
    const known = versions.slice(0, 5).map(({ version }) => version);
    const hint = known.length > 0 ? `Its first versions are ${known.join(", ")}` : "Check the profile's chartName";
    throw new InputError(`There is no ${describeSource(request)}. ${hint}.`);
  }
  const url = entry.url && URL.canParse(entry.url, index) ? new URL(entry.url, index) : undefined;
  if (!url || url.username || url.password || !["https:", "http:", "oci:"].includes(url.protocol)) {
    throw new InputError(`${index} gives no usable URL for ${describeSource(request)}. ${useOwnCopy(request)}`);
  }
  return { url: url.href, advertised: entry.sha256 && `sha256:${entry.sha256}` };
}

async function get(request: SourceRequest, url: string, signal: AbortSignal): Promise<Buffer> {
  // Some indexes point into a registry.
  const [, repository, chart, version] = /^(oci:\/\/.+)\/([^/:]+):([^/:]+)$/.exec(url) ?? [];
  if (repository && chart && version) {
    return pullChart({ kind: "chart", name: request.name, repository, chart, version }, signal);
  }
  const { status, body } = await send({ url: new URL(url), signal });
  if (status === 200) return body;
  const refusal = `Cannot fetch ${request.name}: ${urlForMessage(new URL(url))} answered ${status}.`;
  if (status === 404 || status === 410) throw new InputError(`${refusal} Check its address. ${useOwnCopy(request)}`);
  throw new RigError(refusal);
}

export function useOwnCopy({ name }: SourceRequest): string {
  return `To use a copy of your own, pass --source ${name}=PATH.`;
}

export function digestMismatch(
  request: SourceRequest,
  pin: { digest: string; place?: Place },
  served: string,
  fix = "If you trust the change, run `fleetproof lock --update`.",
): InputError {
  const cause = `${describeSource(request)} is pinned at ${pin.digest}, but its origin now serves ${served}`;
  return new InputError(`Digest mismatch: ${cause}. ${fix}`, pin.place);
}
