import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { isWithin } from "../../artifacts/kustomization.ts";
import { readDocuments, type SourceDocument } from "../../files/documents.ts";
import type { Provisioning } from "../../host/programs/program.ts";
import { remotesOf } from "../../init/own-files.ts";
import { EVIDENCE_DIRECTORY, RECORDS_FILE } from "../../receipt/layout.ts";
import { findLockFile, pinnedUrls } from "../../sources/lock-file.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isCluster } from "../../sveltos/names.ts";
import { InputError } from "../../util/errors.ts";
import type { Checkout } from "./checkout.ts";
import { appliesLocally, pathsAppliedBy } from "./deliveries.ts";
import { Kustomizations } from "./kustomizations.ts";
import { byKey, type Found, objectsOf } from "./objects.ts";
import { attachServedFiles, servedPaths } from "./served.ts";
import { NAMES_SVELTOS_API, readSide, type Unit } from "./side.ts";
import { directoriesWith, enclosing, isMarkdown, MANIFEST_ENDING, SIDES, type Side, Snapshot } from "./snapshot.ts";

export interface RepositoryState {
  snapshot: Snapshot;
  kustomizations: Kustomizations;
  units: Unit[];
  objects: Map<string, Found>;
  /** The clusters of `--fleet`, and what else it has. */
  fleet?: Found[];
}

/** The repository at the base, and in the working tree. */
export interface Change extends Record<Side, RepositoryState> {
  /** The files that differ, in the whole repository. */
  files: Set<string>;
  /** The keys of the objects that differ. */
  objects: Set<string>;
  /** The changed ones among the paths, or among what kustomizations name. */
  submodules: string[];
  /** What had to be assumed. */
  warnings: string[];
}

export interface ReadOptions {
  paths: string[];
  fleet?: string | undefined;
  run: { sources?: Record<string, string> };
}

const NAMES_SOURCE = /remoteURL|GitRepository|OCIRepository|Bucket\b|(gitrepository|ocirepository|bucket):\/\//;

/** Undefined if the names and texts of the changed files show that none can matter. */
export async function readChange(
  checkout: Checkout,
  options: ReadOptions,
  scratch: string,
  how: Provisioning,
): Promise<Change | undefined> {
  const { root, base } = checkout;
  const inRepository = (path: string): string =>
    relative(root, existsSync(path) ? realpathSync(path) : resolve(path)).replaceAll(sep, "/") || ".";
  const paths = options.paths.map(inRepository);
  const fleetFile = options.fleet === undefined ? undefined : inRepository(options.fleet);
  for (const [index, path] of paths.entries()) {
    if ([...checkout.files, ...checkout.changed].some((file) => isWithin(file, path))) continue;
    const cause = "the repository has no file there that Git does not ignore, now or at the base";
    throw new InputError(cause, { file: options.paths[index] ?? path });
  }
  const fleet = options.fleet === undefined ? undefined : fleetIn(readDocuments(options.fleet), options.fleet);

  const parsed = new Map<string, SourceDocument[]>();
  const sideOf = (snapshot: Snapshot): Pick<RepositoryState, "snapshot" | "kustomizations"> => ({
    snapshot,
    kustomizations: new Kustomizations(snapshot),
  });
  const after = sideOf(
    new Snapshot(root, withoutRuns(checkout.files), (file) => relative(".", join(root, file)), parsed),
  );
  const changed = withoutRuns(checkout.changed);
  const named = new Set(
    [...after.kustomizations.files.keys()].flatMap((one) => [...after.kustomizations.inputsOf(one)]),
  );
  const submodules = checkout.submodules.filter(
    (path) =>
      changed.includes(path) &&
      (paths.some((one) => isWithin(path, one)) || [...named].some((one) => isWithin(one, path))),
  );
  const charts = directoriesWith(["Chart.yaml"], after.snapshot.files);
  const manifests = [...after.snapshot.files].filter((file) => MANIFEST_ENDING.test(file));
  // A profile may take any file of the repository from Flux, or by its URL.
  const namesSource = manifests.some((file) => NAMES_SOURCE.test(after.snapshot.textOf(file) ?? ""));
  const cannotMatter = (file: string): boolean => {
    const text = after.snapshot.textOf(file);
    if (named.has(file) || paths.includes(file) || file === fleetFile || enclosing(file, charts)) return false;
    if (namesSource) return false;
    return isMarkdown(file) || (!MANIFEST_ENDING.test(file) && text !== undefined && !NAMES_SVELTOS_API.test(text));
  };
  if (submodules.length === 0 && changed.every(cannotMatter)) return undefined;

  const exported = join(scratch, "tree");
  const atBase = withoutRuns(await checkout.exportBase(exported));
  const before = sideOf(new Snapshot(exported, atBase, (file) => `${base}:${file}`, parsed));
  const stateOf = async (side: typeof after, other: typeof after): Promise<RepositoryState> => {
    const all = await readSide({ ...side, others: other.kustomizations, changed: new Set(changed) }, paths, how);
    const units = all.filter(({ file }) => file !== fleetFile);
    const objects = byKey(units.flatMap((unit) => unit.objects));
    return { ...side, units, objects: new Map([...byKey(sourcesOutside(side.snapshot, paths)), ...objects]), fleet };
  };
  const readBoth = async (): Promise<[RepositoryState, RepositoryState]> => {
    const both = await Promise.all([stateOf(before, after), stateOf(after, before)]);
    const further = appliedBeyond(paths, both);
    paths.push(...further);
    return further.length > 0 ? readBoth() : both;
  };
  const [was, now] = await readBoth();
  if (fleetFile && before.snapshot.files.has(fleetFile))
    was.fleet = fleetIn(before.snapshot.documentsOf(fleetFile), before.snapshot.nameOf(fleetFile));
  const states = { before: was, after: now };
  const warnings = await serve(states, checkout, options, how);
  for (const state of [was, now]) state.units = state.units.map(excuseServed(state));
  const keys = SIDES.flatMap((side) => [...states[side].objects.keys()]);
  const objects = new Set(keys.filter((key) => was.objects.get(key)?.digest !== now.objects.get(key)?.digest));
  return { ...states, files: new Set(changed), objects, submodules, warnings };
}

async function serve(
  states: Record<Side, RepositoryState>,
  { root, baseBranches }: Checkout,
  options: ReadOptions,
  how: Provisioning,
): Promise<string[]> {
  const files = [...new Set(SIDES.flatMap((side) => [...states[side].snapshot.files]))];
  const own = {
    root,
    remotes: await remotesOf(root, how.signal),
    files,
    isPinned: pinnedUrls(findLockFile(join(root, "check"))),
  };
  return attachServedFiles(states, own, await baseBranches(), options.run.sources ?? {});
}

/** The folders that Flux or Argo CD is told, from within the paths, to apply to the same cluster. Any repository has a root. */
function appliedBeyond(paths: string[], states: RepositoryState[]): string[] {
  const applied = states.flatMap(({ objects, snapshot }) =>
    [...objects.values()]
      .flatMap(({ object }) => (appliesLocally(object) ? pathsAppliedBy(object) : []))
      .filter((path) => path !== "." && !paths.some((one) => isWithin(path, one)))
      .filter((path) => [...snapshot.files].some((file) => isWithin(file, path))),
  );
  return [...new Set(applied)];
}

/** A source that the paths' profiles read is often defined beside Flux itself. */
function sourcesOutside(snapshot: Snapshot, paths: string[]): Found[] {
  return [...snapshot.files]
    .filter((file) => MANIFEST_ENDING.test(file) && !paths.some((path) => isWithin(file, path)))
    .filter((file) => /^kind: *["']?(GitRepository|OCIRepository|Bucket)\b/m.test(snapshot.textOf(file) ?? ""))
    .map((file) => snapshot.documentsOf(file))
    .flatMap((read) => (read instanceof InputError ? [] : objectsOf(read)))
    .filter(({ object }) => isFluxObject(object));
}

/** What only Sveltos reads may be a template, or whatever else, and the rehearsal shows what comes of it. */
function excuseServed({ objects, snapshot }: RepositoryState): (unit: Unit) => Unit {
  const served = servedPaths([...objects.values()]);
  return (unit) => {
    const { file, inputs, unread } = unit;
    const isExcused =
      unread && served.has(file) && !inputs.some((one) => NAMES_SVELTOS_API.test(snapshot.textOf(one) ?? ""));
    return isExcused ? { file, inputs, objects: [] } : unit;
  };
}

/** Receipts and their evidence quote profiles. */
function withoutRuns(files: string[]): string[] {
  const records = `/${EVIDENCE_DIRECTORY}/${RECORDS_FILE}`;
  const runs = new Set(files.filter((file) => file.endsWith(records)).map((file) => file.slice(0, -records.length)));
  return files.filter((file) => enclosing(file, runs) === undefined);
}

function fleetIn(documents: SourceDocument[] | InputError, file: string): Found[] {
  if (documents instanceof InputError) throw documents;
  const objects = [...byKey(objectsOf(documents)).values()];
  const clusters = objects.filter(({ object }) => isCluster(object));
  if (clusters.length === 0) throw new InputError("it holds no SveltosCluster and no Cluster API Cluster", { file });
  const problem = clusters.find((cluster) => cluster.problem)?.problem;
  if (problem) throw problem;
  return objects;
}

/** Each object that differs, as it is on each side that has it. */
export function changedObjects(change: Change): Found[] {
  return SIDES.flatMap((side) => [...change.objects].flatMap((key) => change[side].objects.get(key) ?? []));
}
