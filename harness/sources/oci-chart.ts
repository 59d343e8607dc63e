import { chartTag } from "../artifacts/artifact.ts";
import { isLoopback } from "../clients/http/route.ts";
import { UnreachableError } from "../clients/http/send.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { InputError } from "../util/errors.ts";
import { type ChartRequest, describeSource } from "./identity.ts";

const REFERENCE = /^\/*([^:@]+?)(?::([^/:@]+))?(?:@(sha256:[0-9a-f]{64}))?$/;
const NOT_TLS = /^(EPROTO|ERR_SSL_WRONG_VERSION_NUMBER|ERR_SSL_PACKET_LENGTH_TOO_LONG)$/;

/** Pulls `oci://HOST/PATH[:TAG][@DIGEST]`. With neither a tag nor a digest, the tag is the version asked for. */
export async function pullChart(request: ChartRequest, url: URL, signal: AbortSignal): Promise<Buffer> {
  const [, path, tag = request.version, digest] = REFERENCE.exec(url.pathname) ?? [];
  if (!path) throw new InputError(`The address of ${describeSource(request)} is no OCI reference.`);
  const tls = { insecure: request.connection === "insecureSkipTLSVerify" };
  const pullBy = (scheme: string): Promise<Buffer | undefined> =>
    openRegistry(`${scheme}://${url.host}`, { helmCredentials: true, dockerCredentials: true, tls }).pullChart(
      path,
      digest ?? chartTag(tag),
      signal,
    );
  const chart = await pullBy(request.connection === "plainHTTP" ? "http" : "https").catch((error: unknown) => {
    if (!(error instanceof UnreachableError && NOT_TLS.test(error.code))) throw error;
    if (isLoopback(url.hostname.toLowerCase())) return pullBy("http");
    const fix = "If the registry has no TLS, set registryCredentialsConfig.plainHTTP in the profile.";
    throw new UnreachableError(`${error.message}\n${fix}`, error.code);
  });
  if (chart) return chart;
  throw new InputError(`There is no ${describeSource(request)}. Check the profile's chartName and chartVersion.`);
}
