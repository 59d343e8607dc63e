import { chartTag } from "../artifacts/artifact.ts";
import { isExactVersion } from "../artifacts/chart-version.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { InputError } from "../util/errors.ts";

export type ChartRequest = Extract<SourceRequest, { kind: "chart" }>;

/** With a prefix, a URL is the origin of a Flux source. */
const FILE_PROTOCOLS = [
  "https:",
  "http:",
  "oci:",
  "image:",
  "git+ssh:",
  ...["git", "oci", "s3"].flatMap((one) => [`${one}+https:`, `${one}+http:`]),
];

/** Names a source whatever its bytes, in the lock and in a receipt. Two requests with one address are one source. */
export function addressOf(request: SourceRequest): string {
  if (request.kind === "file") return checkedUrl(request.url, request.name, FILE_PROTOCOLS).href;
  const repository = repositoryOf(request);
  return isOci(request)
    ? `${repository}/${request.chart}:${chartTag(request.version)}`
    : `${repository}/index.yaml#${request.chart}@${request.version}`;
}

export function repositoryOf({ repository, name }: ChartRequest): string {
  const url = checkedUrl(repository, name, ["https:", "http:", "oci:"]);
  if (url.search)
    throw new InputError(
      `The repository of ${name} has a query, which may hold a secret. Remove it; \`helm repo add\` can store it.`,
    );
  return plainAddress(url);
}

/** With no login, no query, no slash at its end, and its host in lower case. */
export function plainAddress(url: URL): string {
  return `${url.protocol}//${url.host.toLowerCase()}${url.pathname.replace(/\/+$/, "")}`;
}

export function isOci({ repository }: ChartRequest): boolean {
  return /^oci:/i.test(repository);
}

export function isRange(request: SourceRequest): boolean {
  return request.kind === "chart" && !isExactVersion(request.version, request.repository);
}

/** Whether it is all the files of a Flux source, which Sveltos never fetches itself. */
export function isFluxOrigin(request: SourceRequest): boolean {
  return request.kind === "file" && /^\w+\+/.test(request.url);
}

/** Of a Flux source's origin: the URL that its server knows. */
export function withoutPrefix({ href }: URL): URL {
  return new URL(href.replace(/^\w+\+|\?.*/g, ""));
}

export function describeSource(request: SourceRequest): string {
  return request.kind === "file"
    ? `${request.name} (${addressOf(request)})`
    : `chart ${request.chart} ${request.version} of ${repositoryOf(request)}`;
}

export function distinctSources(requests: SourceRequest[]): SourceRequest[] {
  return [...new Map(requests.map((request) => [addressOf(request), request])).values()];
}

/** As Helm picks a chart: a leading `v` means nothing, nor does build metadata that was not asked for. 1.02 is 1.2.0. */
export function isVersion(found: string, wanted: string): boolean {
  const [a, b] = [found.replace(/^v/, ""), wanted.replace(/^v/, "")];
  const inFull = a.replace(/^(\d+)(?:\.(\d+))?(?:\.(\d+))?(?=$|[-+])/, (_, major, minor = 0, patch = 0) =>
    [major, minor, patch].map(BigInt).join("."),
  );
  return [a, inFull].some((version) => version === b || version.split("+")[0] === b);
}

function checkedUrl(text: string, name: string, protocols: string[]): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isGit = text.startsWith("git+");
  const schemes = protocols.flatMap((one) =>
    (isGit ? /^git/ : /^(?!image)\w+:/).test(one) ? `${one.replace("git+", "")}//` : [],
  );
  if (!url?.host || !protocols.includes(url.protocol)) {
    throw new InputError(`The address of ${name} must start with ${schemes.join(" or ")}.`);
  }
  if ((url.username && url.protocol !== "git+ssh:") || url.password) {
    throw new InputError(
      `The address of ${name} holds a login, which would reach the lock and the receipt. Remove it.`,
    );
  }
  return url;
}
