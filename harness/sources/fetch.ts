import type { Provisioning } from "../host/programs/store.ts";
import type { SourceRequest, UsedSource } from "../plan/fleet.ts";
import { digestOf } from "../util/digest.ts";
import { DownloadError, InputError, type Place, RigError, UnavailableError } from "../util/errors.ts";
import { download } from "./download.ts";
import { addressOf, describeSource, distinctSources } from "./identity.ts";
import { readPins } from "./lock-file.ts";
import { readOverrides } from "./overrides.ts";
import { digestMismatch, useOwnCopy } from "./refusals.ts";
import { addToCache, findCached } from "./store.ts";

/** An external input, checked and on disk. */
export type FetchedSource = UsedSource & { request: SourceRequest; path: string };

export interface FetchOptions extends Provisioning {
  lockFile: string;
  /** `--source NAME=PATH`. One that nothing here needs may be meant for another scenario. */
  overrides: Record<string, string>;
  /** From a receipt. Replaces the lock, and binds the overrides too. */
  pinned?: UsedSource[] | undefined;
}

interface Expected {
  digest: string;
  locked: boolean;
  downloadUrl?: string;
  place?: Place;
}

/** Puts each source on disk with its digest checked. What is cached needs no network. */
export async function fetchSources(requests: SourceRequest[], options: FetchOptions): Promise<FetchedSource[]> {
  const wanted = distinctSources(requests);
  if (wanted.length === 0) return [];
  const copies = await readOverrides(wanted, options.overrides);
  const expectationOf = expectations(options);
  // Every source is known to be pinned before the first is downloaded.
  const fetches = wanted.map((request) => {
    const [copy, expected] = [copies.get(request), expectationOf(request)];
    if (copy) return () => useCopy(request, copy, options.pinned && expected);
    if (expected) return () => usePinned(request, expected, options);
    throw unpinned(request, options);
  });
  return Promise.all(fetches.map((fetch) => fetch()));
}

function expectations({ pinned, lockFile }: FetchOptions): (request: SourceRequest) => Expected | undefined {
  if (pinned) return (request) => pinned.find(({ url }) => url === addressOf(request));
  const pinOf = readPins(lockFile);
  return (request) => {
    const pin = pinOf(request);
    return pin && { digest: pin.digest, locked: true, downloadUrl: pin.url, place: pin.place };
  };
}

async function useCopy(request: SourceRequest, bytes: Buffer, recorded: Expected | undefined): Promise<FetchedSource> {
  const digest = digestOf(bytes);
  if (recorded && recorded.digest !== digest) {
    throw new InputError(
      `--source ${request.name} has the digest ${digest}, but the receipt's run used ${recorded.digest}. Pass that copy.`,
    );
  }
  return { request, name: request.name, url: addressOf(request), digest, locked: false, path: await addToCache(bytes) };
}

async function usePinned(request: SourceRequest, expected: Expected, options: FetchOptions): Promise<FetchedSource> {
  const { digest, locked } = expected;
  const path = (await findCached(digest)) ?? (await addToCache(await downloadPinned(request, expected, options)));
  return { request, name: request.name, url: addressOf(request), digest, locked, path };
}

async function downloadPinned(request: SourceRequest, expected: Expected, options: FetchOptions): Promise<Buffer> {
  const what = describeSource(request);
  if (!expected.locked) {
    throw new InputError(
      `The receipt's run used a local copy of ${what}, ${expected.digest}. Pass it with --source ${request.name}=PATH.`,
    );
  }
  options.progress(`Fetching ${what}`);
  const { bytes, digest } = await download(request, options.signal, expected.downloadUrl).catch((error: unknown) => {
    throw error instanceof RigError ? new DownloadError(`${error.message}\n${useOwnCopy(request)}`) : error;
  });
  if (digest === expected.digest) return bytes;
  const fix = options.pinned && `Pass the receipt's copy with --source ${request.name}=PATH.`;
  throw digestMismatch(request, expected, digest, fix);
}

function unpinned(request: SourceRequest, { pinned, lockFile }: FetchOptions): InputError {
  const what = describeSource(request);
  if (pinned) return new InputError(`The receipt has no digest for ${what}. ${useOwnCopy(request)}`);
  const cause = `${what} is not pinned. Run \`fleetproof lock\` on the scenario. ${useOwnCopy(request)}`;
  return new UnavailableError(cause, { file: lockFile });
}
