import { send, UnreachableError, urlForMessage } from "../clients/http/send.ts";
import { decodeText } from "../files/text.ts";
import { helmRepositoryConfig } from "../host/helm-config.ts";
import { InputError, RigError } from "../util/errors.ts";
import { chartVersionsIn, type IndexEntry } from "./chart-index.ts";
import { loginIn, type RepositorySettings, repositorySettings } from "./helm-repositories.ts";
import { addressOf, type ChartRequest, describeSource, isVersion, repositoryOf } from "./identity.ts";
import { pullChart } from "./oci-chart.ts";
import { refusalOf, useOwnCopy } from "./refusals.ts";

export interface Served {
  bytes: Buffer;
  /** Where the bytes can be had again. It holds no secret. */
  url: string;
  /** The version, commit or manifest that a range, a branch or a tag stood for. */
  resolved?: string | undefined;
  /** Their digest according to the repository's index. */
  advertised?: string | undefined;
}

const ACCEPT_CHART = { accept: "application/gzip,application/octet-stream" };

/** Downloads a chart from a repository that has an index. `knownUrl`, from the lock, saves reading the index. */
export async function pullIndexed(request: ChartRequest, signal: AbortSignal, knownUrl?: string): Promise<Served> {
  const repository = repositoryOf(request);
  const settings = repositorySettings(repository);
  const index = new URL(`${repository}/index.yaml${settings.query}`);
  const chartAt = (url: URL): Promise<Buffer> =>
    url.protocol === "oci:" ? pullChart(request, url, signal) : get(request, settings, url, signal, ACCEPT_CHART);

  // With pass_credentials_all, only the repository may say who gets the login, and not whoever edits a lock.
  if (knownUrl && knownUrl !== addressOf(request) && !settings.passCredentialsAll) {
    try {
      return { bytes: await chartAt(new URL(knownUrl)), url: knownUrl };
    } catch (error) {
      // The chart may have moved, unless it is the repository itself that is down.
      if (signal.aborted || (error instanceof UnreachableError && new URL(knownUrl).origin === index.origin))
        throw error;
    }
  }
  const entry = entryAmong(await entriesOf(request, signal), request);
  const url = chartUrl(entry, index, request);
  return {
    bytes: await chartAt(url),
    // A login or a signed query must stay out of the lock, so such a URL is looked up each time.
    url: loginIn(url) || url.search ? addressOf(request) : url.href,
    advertised: entry.sha256 && `sha256:${entry.sha256}`,
  };
}

export async function indexedVersions(request: ChartRequest, signal: AbortSignal): Promise<string[]> {
  return (await entriesOf(request, signal)).map(({ version }) => version);
}

async function entriesOf(request: ChartRequest, signal: AbortSignal): Promise<IndexEntry[]> {
  const repository = repositoryOf(request);
  const settings = repositorySettings(repository);
  const index = await get(request, settings, new URL(`${repository}/index.yaml${settings.query}`), signal);
  const versions = chartVersionsIn(decodeText(index), request.chart);
  if (versions) return versions;
  throw new InputError(`${repository}/index.yaml is not a Helm repository's index. Check the profile's repositoryURL.`);
}

function entryAmong(versions: IndexEntry[], request: ChartRequest): IndexEntry {
  const entry =
    versions.find(({ version }) => version === request.version) ??
    versions.find(({ version }) => isVersion(version, request.version.replace(/\+.*/, "")));
  if (entry) return entry;
  const known = versions.slice(0, 5).map(({ version }) => version);
  const hint = known.length > 0 ? `Its first versions are ${known.join(", ")}` : "Check the profile's chartName";
  throw new InputError(`There is no ${describeSource(request)}. ${hint}.`);
}

function chartUrl({ url: written }: IndexEntry, index: URL, request: ChartRequest): URL {
  const url = written && URL.canParse(written, index.href) ? new URL(written, index) : undefined;
  if (!written || !url || !["https:", "http:", "oci:"].includes(url.protocol)) {
    const cause = `${urlForMessage(index)} gives no usable URL for ${describeSource(request)}`;
    throw new InputError(`${cause}. ${useOwnCopy(request)}`);
  }
  // Helm gives a relative URL the repository's query in place of its own.
  if (!URL.canParse(written)) url.search = index.search;
  return url;
}

async function get(
  request: ChartRequest,
  settings: RepositorySettings,
  url: URL,
  signal: AbortSignal,
  headers: Record<string, string> = {},
): Promise<Buffer> {
  const repository = repositoryOf(request);
  const isEntitled = settings.passCredentialsAll || url.origin === new URL(repository).origin;
  const header = (isEntitled ? settings.login : undefined) ?? loginIn(url);
  const authorization = header ? { origin: url.origin, header, followsDomain: true } : undefined;
  const tls = { ...settings.tls, insecure: settings.tls.insecure || request.connection === "insecureSkipTLSVerify" };
  const add = (flags: string): string => `\`helm repo add NAME ${repository} ${flags}\``;
  const answer = await send({ url, headers, authorization, tls, signal }).catch((error: unknown) => {
    if (!(error instanceof UnreachableError && /CERT|SIGNATURE/.test(error.code))) throw error;
    const fix = `Give Helm its CA with ${add("--ca-file FILE")}, and --cert-file and --key-file if it asks for them.`;
    throw new UnreachableError(`${error.message}\n${fix}`, error.code);
  });
  if (answer.status === 200) return answer.body;
  const refusal = refusalOf(request, url, answer.status);
  if (answer.status !== 401 && answer.status !== 403) throw refusal;
  const fix = !settings.login
    ? `If it needs a login, run ${add("--username USER")}.`
    : isEntitled
      ? `The login in ${helmRepositoryConfig()} was refused: run ${add("--username USER --force-update")}.`
      : `The repository's login goes to another host only after ${add("--username USER --pass-credentials --force-update")}.`;
  throw new RigError(`${refusal.message} ${fix}`);
}
