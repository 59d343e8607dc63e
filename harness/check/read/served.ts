import { isAbsolute, relative, resolve, sep } from "node:path";
import type { ArchiveFile } from "../../artifacts/archive.ts";
import { pathFrom } from "../../artifacts/kustomization.ts";
import { filesUnder, type Listing, listDirectory, servedBy } from "../../artifacts/source-files.ts";
import { fileAt, isOwnArchive, namesBranch, type OwnRepository, servesCheckout } from "../../init/own-files.ts";
import { describeRef, type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import { bareSource } from "../../scenario/revisions/supplies.ts";
import { originOf, refOfSource } from "../../sveltos/flux.ts";
import { isProfile } from "../../sveltos/names.ts";
import { specList } from "../../sveltos/profile.ts";
import { remoteUrlsOf } from "../../sveltos/references.ts";
import { confinedReferences, hasAction, liesIn, mayName } from "../../sveltos/templates.ts";
import { digestOf, digestOfJson } from "../../util/digest.ts";
import { valueAt } from "../../util/field-path.ts";
import { textOf } from "../../util/json.ts";
import { type Found, foundOf } from "./objects.ts";
import { SIDES, type Side, type Snapshot } from "./snapshot.ts";

type States = Record<Side, { snapshot: Snapshot; objects: Map<string, Found> }>;

/**
 * Gives each Flux source and remote URL that serves this checkout, or a `--source` directory, its files on each side. They
 * then count as its content. Returns a warning for each that is only assumed to serve the checkout.
 */
export function attachServedFiles(
  states: States,
  own: OwnRepository,
  branches: string[],
  overrides: Record<string, string>,
): string[] {
  const profilesOn = (side: Side): Found[] =>
    [...states[side].objects.values()].filter(({ object }) => isProfile(object));
  const references = SIDES.flatMap(profilesOn).flatMap(({ object, placeOf }) =>
    confinedReferences(object).flatMap((reference) => (reference.directories ? { reference, placeOf } : [])),
  );
  const listings = new Map<string, Listing>();
  const listingOn = (side: Side, directory = "."): Listing => {
    const { root, files } = states[side].snapshot;
    const prefix = directory === "." ? "" : `${directory}/`;
    const known = listings.get(side + prefix);
    if (known) return known;
    const inside = [...files].flatMap((file) => (file.startsWith(prefix) ? file.slice(prefix.length) : []));
    const listing = listDirectory(resolve(root, directory), inside);
    listings.set(side + prefix, listing);
    return listing;
  };
  const givenOn = (side: Side, directory: string): Listing => {
    const path = relative(own.root, resolve(directory)).replaceAll(sep, "/");
    return /^\.\.(\/|$)/.test(path) || isAbsolute(path) ? listDirectory(directory) : listingOn(side, path || ".");
  };

  const named = references.flatMap(({ reference, placeOf }): Found[] => {
    const defined = SIDES.flatMap((side) =>
      [...states[side].objects.values()].filter(({ object }) => mayName(reference, object)),
    );
    const { kind, name, namespace } = reference;
    if (defined.length > 0 || !namespace || hasAction(name + namespace)) return defined;
    return [foundOf(bareSource({ kind, namespace, name }, placeOf(reference.path)))];
  });
  const warnings = [...new Map(named.map((found) => [found.key, found])).values()].flatMap((any) => {
    const sides = SIDES.map((side) => states[side].objects.get(any.key));
    const defined = sides.flatMap((found) => found?.object ?? []);
    const directories = references.flatMap(
      ({ reference }) => (mayName(reference, any.object) && reference.directories) || [],
    );
    const given = Object.hasOwn(overrides, any.object.metadata.name) ? overrides[any.object.metadata.name] : undefined;
    // The working tree cannot stand for two branches.
    if (new Set(defined.map(originOf)).size > 1) return [];
    const reason = given === undefined ? servesCheckout(defined[0], directories, own) : "given";
    if (!reason) return [];
    const [field, ref] = defined[0]?.kind === "GitRepository" && reason !== "given" ? refOfSource(defined[0]) : [];
    const branch = field && ref?.replace(/^refs\/heads\//, "");
    const offBranch =
      branch && !branches.includes(branch)
        ? `the branch ${branch}, which is not known to be the base's; if it is, give --source ${any.object.metadata.name}=.`
        : undefined;
    for (const [index, side] of SIDES.entries()) {
      const found = defined.length > 0 ? sides[index] : any;
      if (!found) continue;
      const listing = given === undefined ? listingOn(side) : givenOn(side, given);
      states[side].objects.set(
        any.key,
        withFiles({ ...found, offBranch }, filesUnder(servedBy(found.object, listing), liesIn(directories))),
      );
    }
    if (offBranch) return `${describeRef(refOf(any.object))} was given this checkout, though it follows ${offBranch}`;
    return reason === "assumed" ? assumption(any.object) : [];
  });

  for (const side of SIDES)
    for (const profile of profilesOn(side)) {
      const remoteFiles = remoteUrlsOf(profile.object).flatMap(({ url }) => {
        const path = fileAt(url, own);
        return path
          ? { url, path, bytes: listingOn(side).paths.includes(path) ? listingOn(side).read(path) : undefined }
          : [];
      });
      const digest = digestOfJson([profile.digest, remoteFiles.map(({ bytes }) => (bytes ? digestOf(bytes) : null))]);
      const stray = remoteFiles.find(({ url, path }) => !namesBranch(url, path, branches));
      const offBranch = stray && `${stray.url}, which names no branch that is known to be the base's`;
      if (stray) warnings.push(`This checkout's ${stray.path} was served for ${offBranch}.`);
      const archived = specList(profile.object, "kustomizationRefs").flatMap((ref) => {
        const url = textOf(valueAt(ref, "remoteURL.url"));
        return url && !fileAt(url, own) && isOwnArchive(url, own) ? pathFrom(".", textOf(ref.path) ?? "") : [];
      });
      if (remoteFiles.length + archived.length > 0)
        states[side].objects.set(objectKey(refOf(profile.object)), {
          ...profile,
          remoteFiles,
          archived,
          offBranch,
          digest,
        });
    }
  return [...new Set(warnings)];
}

export function servedPaths(objects: Found[]): Set<string> {
  return new Set(
    objects.flatMap(({ files = [], remoteFiles = [] }) => [...files, ...remoteFiles].map(({ path }) => path)),
  );
}

export function withFiles(found: Found, files: ArchiveFile[]): Found {
  const content = files.map(({ path, bytes }) => [path, digestOf(bytes)]);
  return { ...found, files, digest: digestOfJson([found.isAmbiguous ? found.digest : found.object, content]) };
}

function assumption(source: KubeObject): string {
  return `${describeRef(refOf(source))} is taken to serve this checkout, which has what profiles read of it. If it does not, pin it, or give --source ${source.metadata.name}=DIRECTORY.`;
}
