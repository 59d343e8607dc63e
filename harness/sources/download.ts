import { newestAllowedBy } from "../artifacts/chart-version.ts";
import { send } from "../clients/http/send.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { digestOf } from "../util/digest.ts";
import { InputError } from "../util/errors.ts";
import { pullBucket } from "./bucket.ts";
import { pullGit } from "./git.ts";
import { addressOf, type ChartRequest, describeSource, isOci, isRange } from "./identity.ts";
import { pullProgram } from "./image.ts";
import { indexedVersions, pullIndexed, type Served } from "./index-repository.ts";
import { pullRemoteArtifact, pullSourceArtifact } from "./oci-artifact.ts";
import { chartVersions, pullChart } from "./oci-chart.ts";
import { refusalOf } from "./refusals.ts";

export type Download = Served & { digest: string };

/** From a lock or a receipt. */
type Known = Partial<Pick<Served, "url" | "resolved">>;

/** What the origin serves now, or what it has of the version, commit or manifest that is known. */
export async function download(request: SourceRequest, signal: AbortSignal, known: Known = {}): Promise<Download> {
  const served = await (request.kind === "chart" ? chartOf(request, signal, known) : fileOf(request, signal, known));
  return { ...served, digest: digestOf(served.bytes) };
}

async function chartOf(asked: ChartRequest, signal: AbortSignal, known: Known): Promise<Served> {
  const resolved = isRange(asked) ? (known.resolved ?? (await newestVersion(asked, signal))) : undefined;
  const request = { ...asked, version: resolved ?? asked.version };
  if (!isOci(request)) return { ...(await pullIndexed(request, signal, known.url)), resolved };
  const url = addressOf(request);
  return { bytes: await pullChart(request, new URL(url), signal), url, resolved };
}

async function newestVersion(request: ChartRequest, signal: AbortSignal): Promise<string> {
  const versions = await (isOci(request) ? chartVersions(request, signal) : indexedVersions(request, signal));
  const newest = newestAllowedBy(request.version, versions);
  if (newest) return newest;
  const hint =
    versions.length > 0 ? `Its first versions are ${versions.slice(0, 5).join(", ")}` : "Check the profile's chartName";
  throw new InputError(`There is no ${describeSource(request)}. ${hint}.`);
}

async function fileOf(
  request: SourceRequest & { url: string },
  signal: AbortSignal,
  { resolved }: Known,
): Promise<Served> {
  const address = new URL(addressOf(request));
  const { url } = request;
  if (url.startsWith("git+")) return { ...(await pullGit(address, resolved, signal)), url };
  if (url.startsWith("oci+")) return { ...(await pullSourceArtifact(address, resolved, signal)), url };
  if (url.startsWith("oci:")) return { ...(await pullRemoteArtifact(address, resolved, signal)), url };
  if (url.startsWith("image:")) return { ...(await pullProgram(address, resolved, signal)), url };
  if (url.startsWith("s3+")) return { bytes: await pullBucket(request, address, signal), url };
  const { status, body } = await send({ url: address, signal });
  if (status !== 200) throw refusalOf(request, address, status);
  return { bytes: body, url };
}
