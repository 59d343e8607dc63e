import { chartTag } from "../artifacts/artifact.ts";
import { isLoopback } from "../clients/http/route.ts";
import { UnreachableError } from "../clients/http/send.ts";
import { openRegistry, type Registry } from "../clients/oci/registry.ts";
import { InputError } from "../util/errors.ts";
import { type ChartRequest, describeSource, repositoryOf } from "./identity.ts";

const REFERENCE = /^\/*([^:@]+?)(?::([^/:@]+))?(?:@(sha256:[0-9a-f]{64}))?$/;
const NOT_TLS = /^(EPROTO|ERR_SSL_WRONG_VERSION_NUMBER|ERR_SSL_PACKET_LENGTH_TOO_LONG)$/;

/** Of `oci://HOST/PATH[:TAG][@DIGEST]`. */
export function ociReference(url: URL): { path: string; reference: string | undefined } {
  const [, path, tag, digest] = REFERENCE.exec(url.pathname) ?? [];
  if (!path) throw new InputError(`${url.href} is no OCI reference.`);
  return { path, reference: digest ?? tag };
}

/** With neither a tag nor a digest in the URL, the tag is the version asked for. */
export async function pullChart(request: ChartRequest, url: URL, signal: AbortSignal): Promise<Buffer> {
  const { path, reference = request.version } = ociReference(url);
  const chart = await ask(request, url, (registry) => registry.pullChart(path, chartTag(reference), signal));
  if (chart) return chart;
  throw new InputError(`There is no ${describeSource(request)}. Check the profile's chartName and chartVersion.`);
}

export async function chartVersions(request: ChartRequest, signal: AbortSignal): Promise<string[]> {
  const url = new URL(`${repositoryOf(request)}/${request.chart}`);
  const tags = await ask(request, url, (registry) => registry.tags(ociReference(url).path, signal));
  return tags.map((tag) => tag.replaceAll("_", "+"));
}

function ask<T>(request: ChartRequest, url: URL, question: (registry: Registry) => Promise<T>): Promise<T> {
  const tls = { insecure: request.connection === "insecureSkipTLSVerify" };
  const askBy = (scheme: string): Promise<T> =>
    question(openRegistry(`${scheme}://${url.host}`, { helmCredentials: true, dockerCredentials: true, tls }));
  return askBy(request.connection === "plainHTTP" ? "http" : "https").catch((error: unknown) => {
    if (!(error instanceof UnreachableError && NOT_TLS.test(error.code))) throw error;
    if (isLoopback(url.hostname.toLowerCase())) return askBy("http");
    const fix = "If the registry has no TLS, set registryCredentialsConfig.plainHTTP in the profile.";
    throw new UnreachableError(`${error.message}\n${fix}`, error.code);
  });
}
