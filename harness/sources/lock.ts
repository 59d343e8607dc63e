import { readChartArchive } from "../artifacts/chart.ts";
import type { Provisioning } from "../host/programs/store.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { messageOf, RigError } from "../util/errors.ts";
import { type Download, download } from "./download.ts";
import { addressOf, describeSource, distinctSources } from "./identity.ts";
import { type Pin, readPins, writePins } from "./lock-file.ts";
import { digestMismatch, useOwnCopy } from "./refusals.ts";
import { addToCache, findCached } from "./store.ts";

export interface LockOptions extends Provisioning {
  /** Accept bytes that differ from their pin. */
  update?: boolean | undefined;
}

export interface LockedSource {
  name: string;
  address: string;
  url: string;
  digest: string;
  resolved?: string | undefined;
  /** `cached`: pinned and in the cache, but its origin could not be asked. */
  status: "added" | "updated" | "unchanged" | "cached";
}

/** Pins what each origin serves, and fills the cache. On any error the lock is left as it was. */
export async function lockSources(
  requests: SourceRequest[],
  lockFile: string,
  options: LockOptions,
): Promise<LockedSource[]> {
  const pinOf = readPins(lockFile);
  const results = await Promise.all(
    distinctSources(requests).map(async (request) => ({
      request,
      ...(await lockOne(request, pinOf(request), options)),
    })),
  );
  const changed = results.filter(({ status }) => status === "added" || status === "updated");
  if (changed.length > 0) await writePins(lockFile, changed, options.signal);
  return results.map(({ request, ...result }) => ({ name: request.name, address: addressOf(request), ...result }));
}

async function lockOne(
  request: SourceRequest,
  pin: Pin | undefined,
  { update, progress, signal }: LockOptions,
): Promise<Pick<LockedSource, "url" | "digest" | "resolved" | "status">> {
  progress(`Fetching ${describeSource(request)}`);
  let found: Download;
  try {
    // A range, a branch or a tag keeps to what it stood for.
    found = await download(request, signal, { resolved: update ? undefined : pin?.resolved });
  } catch (error) {
    if (!(error instanceof RigError && pin && !update && (await findCached(pin.digest)))) throw error;
    progress(error.message);
    return { url: pin.url, digest: pin.digest, resolved: pin.resolved, status: "cached" };
  }
  const { url, digest, resolved, advertised } = found;
  if (pin && pin.digest !== digest && !update) throw digestMismatch(request, pin, digest);
  await refuseIfDamaged(request, found);
  // Helm does not compare the two, and real indexes fall behind their tarballs.
  if (advertised && advertised !== digest)
    progress(
      `Warning: the index gives ${describeSource(request)} the digest ${advertised}, but the download is ${digest}. Like Helm, the lock takes the download.`,
    );
  await addToCache(found.bytes);
  if (!pin) return { url, digest, resolved, status: "added" };
  return {
    url,
    digest,
    resolved,
    status: pin.digest === digest && pin.url === url && pin.resolved === resolved ? "unchanged" : "updated",
  };
}

/** A login page or half an upload must not become the pin. */
export async function refuseIfDamaged(request: SourceRequest, { bytes }: Download): Promise<void> {
  if (request.kind !== "chart") return;
  await readChartArchive(bytes).catch((error: unknown) => {
    const why = `the download is no chart (${messageOf(error)})`;
    throw new RigError(`Cannot pin ${describeSource(request)}: ${why}. ${useOwnCopy(request)}`);
  });
}
