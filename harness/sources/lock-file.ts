import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeAtomically from "write-file-atomic";
import { type Document, isMap, isSeq, parseAllDocuments } from "yaml";
import { z } from "zod";
import { readDocuments } from "../files/documents.ts";
import { readBytes, readText } from "../files/text.ts";
import { validate } from "../files/validate.ts";
import { withLock } from "../host/lock.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { InputError, messageOf, type Place } from "../util/errors.ts";
import { packagePath } from "../util/package-root.ts";
import { addressOf, describeSource, repositoryOf } from "./identity.ts";

export interface Pin {
  request: SourceRequest;
  url: string;
  digest: string;
  resolved?: string | undefined;
  place: Place;
}

const LOCK_NAME = "source-lock.yaml";
const EMPTY_LOCK = "apiVersion: fleetproof/v1\nkind: SourceLock\nsources: []\n";
const EXPLANATION =
  "# Pins each external input by URL and sha256. `fleetproof lock` adds entries, and keeps comments.\n";

const text = z.string().min(1);
const entrySchema = z
  .strictObject({
    name: text,
    repository: text.optional(),
    chart: text.optional(),
    version: text.optional(),
    resolved: text.optional(),
    url: z
      .string()
      .refine((url) => /^(\w+\+)?(https?|oci|ssh|image):\/\//.test(url) && URL.canParse(url), "write a whole URL"),
    digest: z.string().regex(/^sha256:[0-9a-f]{64}$/, "write sha256: and 64 lower-case hex digits"),
  })
  .refine(
    ({ repository, chart, version }) => [0, 3].includes([repository, chart, version].filter(Boolean).length),
    "a chart needs all of repository, chart and version; a file has none of them",
  );
const lockSchema = z.strictObject({
  apiVersion: z.literal("fleetproof/v1"),
  kind: z.literal("SourceLock"),
  sources: z.array(entrySchema).nullish(),
});

/** The lock that a scenario uses. It may not exist yet. */
export function findLockFile(scenarioFile: string): string {
  const beside = join(dirname(scenarioFile), LOCK_NAME);
  const withManifests = join(dirname(scenarioFile), "..", "manifests", LOCK_NAME);
  return !existsSync(beside) && existsSync(withManifests) ? withManifests : beside;
}

/** Looks a source up in a lock. The providers' own files fall back to the lock that ships with the package. */
export function readPins(lockFile: string): (request: SourceRequest) => Pin | undefined {
  const own = pinsIn(lockFile);
  const shipped = (): Map<string, Pin> => pinsIn(packagePath(`manifests/${LOCK_NAME}`));
  return (request) =>
    own.get(addressOf(request)) ?? (request.kind === "file" ? shipped().get(addressOf(request)) : undefined);
}

/** Tells whether a lock pins the file, or the Flux source's origin, at a URL. */
export function pinnedUrls(lockFile: string): (url: string) => boolean {
  const pins = pinsIn(lockFile);
  return (url) => URL.canParse(url) && pins.has(new URL(url).href);
}

/** Adds or changes these entries, and keeps all else: entries, comments and line ends. */
export async function writePins(lockFile: string, pins: Omit<Pin, "place">[], signal: AbortSignal): Promise<void> {
  try {
    await mkdir(dirname(lockFile), { recursive: true });
    await withLock(`${lockFile}.busy`, { signal, waiting: () => undefined }, () =>
      writeAtomically(lockFile, textWith(lockFile, pins)),
    );
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new InputError(`it cannot be written: ${messageOf(error)}`, { file: lockFile });
  }
}

function textWith(lockFile: string, pins: Omit<Pin, "place">[]): string {
  const addresses = [...pinsIn(lockFile).keys()];
  const exists = existsSync(lockFile);
  const before = exists ? readText(lockFile) : EXPLANATION;
  const isBlank = !exists || readDocuments(lockFile).length === 0;
  const start = isBlank ? `${before.trimEnd()}\n${EMPTY_LOCK}`.trimStart() : before;
  // A stray `---` makes an empty document before or after the lock's own.
  const documents = parseAllDocuments(start, { compat: "yaml-1.1" });
  const document = documents.find(({ contents }) => isMap(contents)) as Document;
  const found = document.get("sources");
  const list = isSeq(found) ? found : document.createNode([] as unknown[]);
  list.flow = false;
  document.set("sources", list);
  for (const { request, url, digest, resolved } of pins) {
    const entry = list.items[addresses.indexOf(addressOf(request))];
    if (isMap(entry)) {
      entry.set("url", url);
      entry.set("digest", digest);
      if (resolved) entry.set("resolved", resolved);
    } else {
      list.add(document.createNode({ name: request.name, ...chartFieldsOf(request), resolved, url, digest }));
    }
  }
  const after = documents.map((each) => each.toString({ lineWidth: 0 })).join("");
  return exists && readBytes(lockFile).includes("\r") ? after.replaceAll("\n", "\r\n") : after;
}

function chartFieldsOf(request: SourceRequest): Record<string, string> {
  if (request.kind === "file") return {};
  return { repository: repositoryOf(request), chart: request.chart, version: request.version };
}

/** By address, in the file's order. */
function pinsIn(lockFile: string): Map<string, Pin> {
  const pins = new Map<string, Pin>();
  const [document, second] = existsSync(lockFile) ? readDocuments(lockFile) : [];
  if (second) throw new InputError("a second document starts here, and a lock must hold one", second.placeOf([]));
  if (!document) return pins;
  for (const [index, entry] of (validate(lockSchema, document).sources ?? []).entries()) {
    const { name, repository, chart, version, url, digest, resolved } = entry;
    const place = document.placeOf(["sources", index, "digest"]);
    const request: SourceRequest =
      repository && chart && version
        ? { kind: "chart", name, repository, chart, version }
        : { kind: "file", name, url };
    const address = addressAt(request, document.placeOf(["sources", index]));
    if (pins.has(address)) throw new InputError(`${describeSource(request)} is pinned twice; remove one entry`, place);
    pins.set(address, { request, url, digest, resolved, place });
  }
  return pins;
}

function addressAt(request: SourceRequest, place: Place): string {
  try {
    return addressOf(request);
  } catch (error) {
    throw new InputError(messageOf(error), place);
  }
}
