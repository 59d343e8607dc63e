import { describeRef, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { isCluster, isProfile } from "../../sveltos/names.ts";
import type { Reference } from "../../sveltos/references.ts";
import { selects } from "../../sveltos/selection.ts";
import { capacityOf, isSet } from "../../sveltos/sets.ts";
import { confinedReferences, hasAction } from "../../sveltos/templates.ts";
import { InputError } from "../../util/errors.ts";
import { type PathSegment, valueAt } from "../../util/field-path.ts";
import { type Json, sameJson } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import type { Change } from "../read/change.ts";
import { type Found, isConfiguration, isOfSveltos } from "../read/objects.ts";
import { NAMES_SVELTOS_API } from "../read/side.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
import type { ClusterClass } from "./classes.ts";
import { isSetting } from "./cluster-data.ts";
import type { Estates, FoundProfile } from "./estate.ts";
import { clusterName, type Member } from "./members.ts";
import { obstacleOf } from "./obstacles.ts";

/** The kinds that bear on Sveltos though no profile names them. */
const SUPPORTS = /Role(Binding)?$|^(Kustomization|Application)$/;

/** Something of the repository that is not rehearsed. */
export interface Unchecked {
  what: string;
  why: InputError;
  isTouched: boolean;
}

export function uncheckedAs({ object, placeOf }: Found, cause: string, path: PathSegment[] = []): Unchecked {
  return { what: describeRef(refOf(object)), why: new InputError(cause, placeOf(path)), isTouched: true };
}

/** Why each object is left out, by its key. */
export type Exclusions = Map<string, InputError>;

/** What the change itself has made unusable is the user's to mend, and no limit of the check. */
export function refuseNewlyInvalid({ before, after, files, objects }: Change, estates: Estates): void {
  const read = new Set(estates.after.profiles.flatMap((profile) => estates.after.readBy(profile)));
  for (const found of after.objects.values()) {
    const { key, object, problem, isAmbiguous } = found;
    const isOwn = /^(Cluster)?Profile$/.test(object.kind) ? !object.apiVersion.includes("alpha") : read.has(found);
    if (problem && !isAmbiguous && isOwn && objects.has(key) && !before.objects.get(key)?.problem) throw problem;
  }
  for (const { file, inputs, unread, isBroken } of after.units) {
    if (!unread || !isBroken || !inputs.some((input) => files.has(input))) continue;
    const was = before.units.find((unit) => unit.file === file);
    const text = after.snapshot.textOf(file) ?? "";
    const mattered = was?.objects.some(
      ({ object }) => isOfSveltos(object) || isCluster(object) || isConfiguration(object),
    );
    if (mattered || (!was && NAMES_SVELTOS_API.test(text) && !hasAction(text))) throw unread;
  }
}

/** Sveltos's other kinds, and profiles that are not valid, on either side. */
export function excludedKinds(change: Change): Exclusions {
  const objects = SIDES.flatMap((side) => [...change[side].objects.values()]);
  return new Map(
    objects.flatMap(({ key, object, problem, isAmbiguous, placeOf }): [string, InputError][] => {
      // Overlays give an app's objects several definitions. One that a profile reads is that profile's obstacle.
      if (isAmbiguous && !isOfSveltos(object) && !SUPPORTS.test(object.kind)) return [];
      if (isCluster(object) || !(isOfSveltos(object) || (problem && !isConfiguration(object)))) return [];
      if (problem) return [[key, problem]];
      return isProfile(object) || isSet(object)
        ? []
        : [[key, new InputError("no controller for this kind is run", placeOf([]))]];
    }),
  );
}

/** Adds each profile that meets an obstacle on either side, and then those that depend on it. */
export function excludeObstacles(all: Estates, members: Member[], exclusions: Exclusions): Estates {
  const estates = { before: all.before.without(exclusions), after: all.after.without(exclusions) };
  const count = exclusions.size;
  const audiences = { before: audiencesOn("before", estates, members), after: audiencesOn("after", estates, members) };
  for (const side of SIDES.toReversed()) {
    for (const profile of estates[side].profiles) {
      const reached = audiences[side].get(profile.key) ?? [];
      const obstacle = obstacleOf(profile, {
        estate: estates[side],
        audience: reached.map((member) => member[side] as ClusterSpec),
        isLostByChange: (reference, cluster) => isLostByChange(reference, cluster, profile, side, estates),
      });
      if (obstacle && !exclusions.has(profile.key)) exclusions.set(profile.key, obstacle);
    }
  }
  return exclusions.size > count ? excludeObstacles(all, members, exclusions) : estates;
}

/** The clusters that get each profile, by its key. */
export function audiencesOn(side: Side, estates: Estates, members: Member[]): Map<string, Member[]> {
  const audiences = new Map(estates[side].profiles.map(({ key }): [string, Member[]] => [key, []]));
  for (const member of members)
    for (const { key } of member[side] ? estates[side].heldBy(member[side]) : []) audiences.get(key)?.push(member);
  return audiences;
}

/** Of a cluster, only its presence and its labels are rehearsed. */
export function uncheckedClusterEdits(members: Member[], classes: ClusterClass[]): Unchecked[] {
  const edited = new Set(classes.flatMap((one) => (one.editsData ? one.members : [])));
  return members.flatMap((member) => {
    const { before, after } = member.found;
    if (!before || !after) return [];
    if (!edited.has(member) && (before.digest === after.digest || sameJson(settingsOf(before), settingsOf(after))))
      return [];
    return uncheckedAs(after, "of a cluster and its Cluster API objects, only a change to its labels is rehearsed");
  });
}

/** Every class that a set may pick is rehearsed as if it had, which does not show what comes of picking more or fewer. */
export function uncheckedSets(estates: Estates, members: Member[]): Unchecked[] {
  return estates.after.others.flatMap((found) => {
    const { key, object } = found;
    const was = isSet(object) && estates.before.others.find((one) => one.key === key)?.object;
    if (!was || capacityOf(was) === capacityOf(object)) return [];
    const matching = members.filter(({ after }) => after && selects(object, after));
    const least = Math.min(capacityOf(was), capacityOf(object));
    if (least === 0 || least >= matching.length) return [];
    const cause = `it now picks another number of ${listed(matching.map(clusterName))}, and Sveltos chooses which`;
    return uncheckedAs(found, cause, ["spec", "maxReplicas"]);
  });
}

/** What Sveltos acts on, labels aside. */
function settingsOf({ object }: Found): Json {
  const annotations = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => isSetting(key));
  return [Object.fromEntries(annotations), valueAt(object, object.kind === "Cluster" ? "spec.paused" : "spec") ?? null];
}

function isLostByChange(
  reference: Reference,
  cluster: ClusterSpec,
  profile: FoundProfile,
  side: Side,
  estates: Estates,
): boolean {
  // The change adds it, or takes it away.
  if (estates[side === "after" ? "before" : "after"].namedBy(reference, cluster).length > 0)
    return side === "after" || reference.kind === "ConfigMap";
  if (reference.kind !== "ConfigMap") return false;
  const was = estates.before.profile(profile.key);
  const isNew =
    !was ||
    !confinedReferences(was.object).some(({ kind, name, namespace }) =>
      sameJson([kind, name, namespace ?? null], [reference.kind, reference.name, reference.namespace ?? null]),
    );
  // Other clusters have theirs in the repository, so this one's is not kept elsewhere.
  return (side === "after" && isNew) || estates[side].namedBy(reference).length > 0;
}
