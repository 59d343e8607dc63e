import { chmod, copyFile, mkdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { findProgram } from "../../host/find-program.ts";
import { digestOfFile } from "../../host/programs/store.ts";
import type { Component, SourceRequest } from "../../plan/fleet.ts";
import type { FetchedSource } from "../../sources/fetch.ts";
import { addressOf } from "../../sources/identity.ts";
import { describeImage, imageRequest } from "../../sources/image.ts";
import { DEFAULT_VERSION, upstreamImage, type VersionName } from "../../sveltos/versions.ts";
import { InputError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { FleetNeeds } from "../provider.ts";
import { UNKNOWN } from "../shared/found-components.ts";

export const CONTROLLER = "addon-controller";
export const CLUSTER_MANAGER = "sveltoscluster-manager";
export const DRIFT_MANAGER = "drift-detection-manager";
const NAMES = [CONTROLLER, "classifier", CLUSTER_MANAGER, DRIFT_MANAGER];

/** By name, the absolute path or the image of each `--component`. */
export function givenComponents({ components = {} }: ProviderOptions): Record<string, string> {
  const entries = Object.entries(components).map(([name, given]) => {
    if (!NAMES.includes(name))
      throw new InputError(`--component ${name}: the embedded provider takes only ${NAMES.join(", ")}.`);
    if (isImage(given)) return [name, given];
    if (findProgram(resolve(given))) return [name, resolve(given)];
    throw new InputError(
      `--component ${name}: ${resolve(given)} is no executable file. Name a build of Sveltos's ${name}, or oci://IMAGE.`,
    );
  });
  return Object.fromEntries(entries);
}

/** The version at the start, and those that follow. A supplied controller takes the place of the last. */
export function versionsOf({ sveltosVersion = DEFAULT_VERSION, upgrades = [] }: FleetNeeds): VersionName[] {
  return [sveltosVersion, ...upgrades];
}

/** Those that are given, and upstream's own where the lock pins it and no other is given. */
export function imagesFor(
  versions: VersionName[],
  options: ProviderOptions,
  isPinned: (url: string) => boolean,
): SourceRequest[] {
  const given = givenComponents(options);
  const built = given[CONTROLLER] ? versions.slice(0, -1) : versions;
  return [
    ...Object.entries(given).flatMap(([name, image]) => (isImage(image) ? imageRequest(name, image) : [])),
    ...built.map(upstreamRequest).filter((request) => isPinned(addressOf(request))),
  ];
}

export type SveltosProgram = { path: string; component: Component };

/** Nothing but its name says which version it is, so the receipt gives none. */
export async function suppliedProgram(
  name: string,
  options: ProviderOptions,
  images: FetchedSource[],
): Promise<SveltosProgram | undefined> {
  const given = givenComponents(options)[name];
  if (given === undefined) return undefined;
  const image = isImage(given) ? imageAt(imageRequest(name, given), images) : undefined;
  const note = `given with --component${image ? `, ${takenFrom(image)}` : ""}`;
  const digest = image?.digest ?? (await digestOfFile(given));
  return {
    path: image?.path ?? given,
    component: { name, version: UNKNOWN, digest, kind: "real", supplied: true, note },
  };
}

export function upstreamProgram(version: VersionName, images: FetchedSource[]): SveltosProgram | undefined {
  const image = imageAt(upstreamRequest(version), images);
  const note = image && takenFrom(image);
  return (
    image && { path: image.path, component: { name: CONTROLLER, version, digest: image.digest, kind: "real", note } }
  );
}

const copies = new Map<string, Promise<void>>();

/** Helm takes its field manager from the executable's name, which is `manager` in upstream's images. */
export async function asManager({ path, component }: SveltosProgram, workDir: string): Promise<string> {
  if (basename(path) === "manager") return path;
  const directory = join(workDir, "programs", component.digest.replace(":", "-"));
  const copy = join(directory, "manager");
  const make = async (): Promise<void> => {
    await mkdir(directory, { recursive: true });
    await copyFile(path, copy);
    await chmod(copy, 0o700);
  };
  // Once only: a program that is running cannot be written.
  if (!copies.has(copy)) copies.set(copy, make());
  await copies.get(copy);
  return copy;
}

function isImage(given: string): boolean {
  return given.startsWith("oci://");
}

function upstreamRequest(version: VersionName): SourceRequest {
  return imageRequest(CONTROLLER, upstreamImage(version));
}

function imageAt(request: SourceRequest, images: FetchedSource[]): FetchedSource | undefined {
  return images.find(({ url }) => url === addressOf(request));
}

function takenFrom({ url, resolved }: FetchedSource): string {
  return `taken from the image ${describeImage(url)}, ${resolved}`;
}
