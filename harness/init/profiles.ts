import { type Manifest, readManifests } from "../scenario/manifests/manifests.ts";
import { isProfile } from "../sveltos/names.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";
import { InputError } from "../util/errors.ts";

export type Profile = Manifest & {
  name: string;
  spec: ProfileSpec;
};

export interface ProfileFile {
  /** Each comes after those that it depends on. */
  profiles: Profile[];
  others: Manifest[];
}

export function readProfileFile(file: string): ProfileFile {
  const manifests = readManifests(file);
  const profiles = manifests.filter(({ object }) => isProfile(object)).map(toProfile);
  if (profiles.length === 0) {
    const kinds = [...new Set(manifests.map(({ object }) => object.kind))].join(", ");
    throw new InputError(`the file holds no Sveltos ClusterProfile or Profile, only: ${kinds}`, { file });
  }
  return { profiles: inDependencyOrder(profiles), others: manifests.filter(({ object }) => !isProfile(object)) };
}

export function toProfile({ object, placeOf }: Manifest): Profile {
  return { object, placeOf, name: object.metadata.name, spec: object.spec as ProfileSpec };
}

/** A ClusterProfile depends on ClusterProfiles, and a Profile on the Profiles of its namespace. */
export function prerequisiteNamed(name: string, { object }: Profile, profiles: Profile[]): Profile | undefined {
  return profiles.find((other) => other.name === name && other.object.metadata.namespace === object.metadata.namespace);
}

/** All that a profile depends on, directly or not, and last the profile itself. */
export function withPrerequisites(profile: Profile, profiles: Profile[], dependents: Profile[] = []): Profile[] {
  if (dependents.includes(profile)) {
    const cycle = [...dependents, profile].map(({ name }) => name).join(" → ");
    throw new InputError(`dependsOn goes in a circle: ${cycle}`, profile.placeOf(["spec", "dependsOn"]));
  }
  const direct = (profile.spec.dependsOn ?? []).flatMap((name) => prerequisiteNamed(name, profile, profiles) ?? []);
  return [...new Set(direct.flatMap((other) => withPrerequisites(other, profiles, [...dependents, profile]))), profile];
}

/** The profiles that no other depends on: the ones that the scenario is about. */
export function rootsOf(profiles: Profile[]): Profile[] {
  const needed = new Set(profiles.flatMap((profile) => withPrerequisites(profile, profiles).slice(0, -1)));
  return profiles.filter((profile) => !needed.has(profile));
}

function inDependencyOrder(profiles: Profile[]): Profile[] {
  return [...new Set(profiles.flatMap((profile) => withPrerequisites(profile, profiles)))];
}
