import { readChartArchive } from "../artifacts/chart.ts";
import { newestAllowedBy } from "../artifacts/chart-version.ts";
import type { Provisioning } from "../host/programs/store.ts";
import type { SourceRequest, UsedSource } from "../plan/fleet.ts";
import { digestOf } from "../util/digest.ts";
import { DownloadError, InputError, type Place, RigError, UnavailableError, UnplannableError } from "../util/errors.ts";
import { download } from "./download.ts";
import { addressOf, describeSource, distinctSources, isRange, repositoryOf } from "./identity.ts";
import { refuseIfDamaged } from "./lock.ts";
import { readPins } from "./lock-file.ts";
import { readOverrides } from "./overrides.ts";
import { digestMismatch, useOwnCopy } from "./refusals.ts";
import { addToCache, findCached } from "./store.ts";

/** An external input, checked and on disk. */
export type FetchedSource = UsedSource & { request: SourceRequest; path: string };

/** By address, what each origin served of a source that has no pin. Runs that share it ask each origin once. */
export type Downloads = Map<string, Promise<FetchedSource>>;

export interface FetchOptions extends Provisioning {
  lockFile: string;
  /** `--source NAME=PATH`. One that nothing here needs may be meant for another scenario. */
  overrides: Record<string, string>;
  /** From a receipt. Replaces the lock, and binds the overrides too. */
  pinned?: UsedSource[] | undefined;
  /** Without it, a source that has no pin is refused. */
  downloads?: Downloads | undefined;
}

/** A source has no pin, and may not be fetched without one. */
export class UnpinnedError extends UnavailableError {}

type Expected = Omit<UsedSource, "name" | "url"> & { downloadUrl?: string; place?: Place };

/** Puts each source on disk with its digest checked. What is pinned and cached needs no network. */
export async function fetchSources(requests: SourceRequest[], options: FetchOptions): Promise<FetchedSource[]> {
  const wanted = distinctSources(requests);
  if (wanted.length === 0) return [];
  const copies = await readOverrides(wanted, options.overrides);
  const expectationOf = expectations(options);
  const { pinned, downloads, lockFile } = options;
  // Every refusal comes before the first download.
  const fetches = wanted.map((request) => {
    const [copy, expected] = [copies.get(request), expectationOf(request)];
    if (copy) return () => useCopy(request, copy, pinned && expected);
    if (expected) return () => usePinned(request, expected, options);
    if (pinned)
      throw new InputError(`The receipt has no digest for ${describeSource(request)}. ${useOwnCopy(request)}`);
    if (downloads) return () => useUnpinned(request, downloads, options);
    const cause = `${describeSource(request)} is not pinned. Run \`fleetproof lock\` on the scenario. ${useOwnCopy(request)}`;
    throw new UnpinnedError(cause, { file: lockFile });
  });
  const sources = await Promise.all(fetches.map((fetch) => fetch()));
  refuseOvertakenRanges(sources);
  return sources;
}

/** Whether it is the user's own, from `--source`. */
export function isCopy({ locked, unpinned }: Pick<UsedSource, "locked" | "unpinned">): boolean {
  return !locked && !unpinned;
}

function expectations({ pinned, lockFile }: FetchOptions): (request: SourceRequest) => Expected | undefined {
  if (pinned) return (request) => pinned.find(({ url }) => url === addressOf(request));
  const pinOf = readPins(lockFile);
  return (request) => {
    const pin = pinOf(request);
    return pin && { digest: pin.digest, resolved: pin.resolved, locked: true, downloadUrl: pin.url, place: pin.place };
  };
}

async function useCopy(request: SourceRequest, bytes: Buffer, recorded: Expected | undefined): Promise<FetchedSource> {
  const digest = digestOf(bytes);
  if (recorded && recorded.digest !== digest) {
    throw new InputError(
      `--source ${request.name} has the digest ${digest}, but the receipt's run used ${recorded.digest}. Pass that copy.`,
    );
  }
  const resolved = isRange(request) ? (await readChartArchive(bytes)).version : undefined;
  return sourceOf(request, { digest, locked: false, resolved }, await addToCache(bytes));
}

async function usePinned(request: SourceRequest, expected: Expected, options: FetchOptions): Promise<FetchedSource> {
  const cached = await findCached(expected.digest);
  return sourceOf(request, expected, cached ?? (await addToCache(await downloadPinned(request, expected, options))));
}

function useUnpinned(request: SourceRequest, downloads: Downloads, options: FetchOptions): Promise<FetchedSource> {
  const fetch = async (): Promise<FetchedSource> => {
    const what = describeSource(request);
    options.progress(`Fetching ${what}, which is not pinned`);
    try {
      const found = await download(request, options.signal);
      await refuseIfDamaged(request, found);
      return sourceOf(request, { ...found, locked: false, unpinned: true }, await addToCache(found.bytes));
    } catch (error) {
      if (!(error instanceof RigError)) throw error;
      const cause = `${what} is not pinned, and cannot be fetched. ${error.message}`;
      throw new UnavailableError(cause.includes("--source") ? cause : `${cause}\n${useOwnCopy(request)}`);
    }
  };
  const fetched = downloads.get(addressOf(request)) ?? fetch();
  downloads.set(addressOf(request), fetched);
  return fetched;
}

function sourceOf(
  request: SourceRequest,
  { digest, locked, unpinned, resolved }: Expected,
  path: string,
): FetchedSource {
  return { request, name: request.name, url: addressOf(request), digest, locked, unpinned, resolved, path };
}

async function downloadPinned(request: SourceRequest, expected: Expected, options: FetchOptions): Promise<Buffer> {
  const what = describeSource(request);
  if (isCopy(expected)) {
    throw new InputError(
      `The receipt's run used a local copy of ${what}, ${expected.digest}. Pass it with --source ${request.name}=PATH.`,
    );
  }
  options.progress(`Fetching ${what}`);
  const known = { url: expected.downloadUrl, resolved: expected.resolved };
  const { bytes, digest } = await download(request, options.signal, known).catch((error: unknown) => {
    throw error instanceof RigError ? new DownloadError(`${error.message}\n${useOwnCopy(request)}`) : error;
  });
  if (digest === expected.digest) return bytes;
  const fix = options.pinned && `Pass the receipt's copy with --source ${request.name}=PATH.`;
  throw digestMismatch(request, expected, digest, fix);
}

/** Helm takes the newest version that it is offered, whichever request that was fetched for. */
function refuseOvertakenRanges(sources: FetchedSource[]): void {
  const charts = sources.flatMap(({ request, resolved }) =>
    request.kind === "chart"
      ? { request, chart: `${repositoryOf(request)}/${request.chart}`, version: resolved ?? request.version }
      : [],
  );
  for (const { request, chart, version } of charts.filter((one) => isRange(one.request))) {
    const newest = newestAllowedBy(
      request.version,
      charts.flatMap((one) => (one.chart === chart ? one.version : [])),
    );
    if (newest && newest !== version)
      throw new UnplannableError(
        `${describeSource(request)} stands for ${version}, but the run also needs ${newest}, which Helm would take in its place. Run \`fleetproof lock --update\`.`,
      );
  }
}
