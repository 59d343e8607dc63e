import { isClusterName } from "../init/fleet.ts";
import type { Labels } from "../init/labels.ts";
import { describeRef, refOf } from "../kube/objects.ts";
import { isCluster } from "../sveltos/names.ts";
import { InputError } from "../util/errors.ts";
import { type ClusterClass, classesOf } from "./reach/classes.ts";
import { Estate, type Estates } from "./reach/estate.ts";
import { uncheckedFiles } from "./reach/files.ts";
import { uncheckedMadeObjects } from "./reach/management.ts";
import { fleetOf, type UserFleet } from "./reach/members.ts";
import { uncheckedNodes } from "./reach/nodes.ts";
import { uncheckedSources } from "./reach/sources.ts";
import { uncheckedSupports } from "./reach/supports.ts";
import { Touches } from "./reach/touches.ts";
import {
  type Exclusions,
  excludedKinds,
  excludeObstacles,
  refuseNewlyInvalid,
  type Unchecked,
  uncheckedClusterEdits,
  uncheckedSets,
} from "./reach/unchecked.ts";
import type { Change } from "./read/change.ts";
import { type Found, isOfSveltos } from "./read/objects.ts";
import { servedPaths } from "./read/served.ts";
import { SIDES, type Side } from "./read/snapshot.ts";
import { rewrittenCharts } from "./rehearse/charts.ts";

/** What can be told of a change with no fleet: whom it reaches, and what of it cannot be rehearsed. */
export class Survey {
  readonly all: Estates;
  readonly fleet: UserFleet;
  readonly exclusions: Exclusions;
  readonly #rewritten: Exclusions;

  constructor(
    readonly change: Change,
    readonly placeholders: Found[],
    readonly nodePools: Labels[],
  ) {
    const estateOn = (side: Side): Estate =>
      new Estate([
        ...new Map([...change[side].objects, ...placeholders.map((one): [string, Found] => [one.key, one])]).values(),
      ]);
    this.all = { before: estateOn("before"), after: estateOn("after") };
    refuseNewlyInvalid(change, this.all);
    this.fleet = fleetOf(change, this.all);
    this.#rewritten = rewrittenCharts(change, this.all);
    this.exclusions = new Map([...excludedKinds(change), ...this.#rewritten]);
  }

  /** Given the exclusions so far. */
  reach(): { estates: Estates; classes: ClusterClass[] } {
    const estates = excludeObstacles(this.all, this.fleet.members, this.exclusions);
    return { estates, classes: classesOf(this.fleet.members, estates, this.change.objects) };
  }

  hasSveltosObjects(): boolean {
    const isOwn = ({ object }: Found): boolean => isOfSveltos(object) && !isCluster(object);
    return SIDES.some((side) => this.all[side].objects.some(isOwn)) || uncheckedFiles(this.change, this.all).length > 0;
  }

  unchecked(estates: Estates, classes: ClusterClass[]): Unchecked[] {
    const { change, all, fleet } = this;
    const touches = new Touches(change, all, fleet.members);
    const objects = [...this.exclusions].map(([key, why]) => ({
      what: describeRef(refOf(this.#found(key).object)),
      why,
      isTouched: this.#rewritten.has(key) || touches.of(key) || this.#hidesPrerequisite(key, estates, touches),
    }));
    const hidden = this.placeholders
      .filter(({ key, object }) => change.objects.has(key) || touches.mayHold(object.metadata.name))
      .map(({ object, placeOf }) => ({
        what: describeRef(refOf(object)),
        why: new InputError("a placeholder stands in for it, and a changed file names it", placeOf([])),
        isTouched: true,
      }));
    const unnamed = classes
      .filter(({ isAffected, representative }) => isAffected && !isClusterName(representative.name))
      .map(({ representative: { name, found } }) => ({
        what: `the cluster ${name}`,
        why: new InputError("a rehearsed cluster cannot have this name", (found.after ?? found.before)?.placeOf([])),
        isTouched: true,
      }));
    const supports = uncheckedSupports(change, all, fleet.members, keysReadIn(all.after));
    const made = uncheckedMadeObjects(all, fleet.members);
    return [
      ...objects.filter(({ what }) => !made.some((one) => one.what === what)),
      ...made,
      ...hidden,
      ...unnamed,
      ...supports,
      ...uncheckedFiles(change, all),
      ...uncheckedClusterEdits(fleet.members, classes),
      ...uncheckedNodes(estates, this.nodePools),
      ...uncheckedSources(all, change.files),
      ...uncheckedSets(estates, fleet.members),
    ];
  }

  /** Changed files with Kubernetes objects, none of which is Sveltos's or is read by it. */
  unreadFiles(): string[] {
    const { change, all } = this;
    const read = new Set(SIDES.flatMap((side) => [...keysReadIn(all[side])]));
    const served = servedPaths(SIDES.flatMap((side) => all[side].objects));
    const units = SIDES.flatMap((side) => change[side].units).filter(
      ({ file, objects }) =>
        !served.has(file) &&
        objects.some(
          ({ key, object }) => change.objects.has(key) && !read.has(key) && !isOfSveltos(object) && !isCluster(object),
        ),
    );
    return [...new Set(units.flatMap(({ inputs }) => inputs.filter((file) => change.files.has(file))))].sort();
  }

  /** Whether a prerequisite of an excluded profile goes, or changes on a cluster that gets it only through that profile. */
  #hidesPrerequisite(key: string, estates: Estates, touches: Touches): boolean {
    return SIDES.some((side) => {
      const all = this.all[side];
      const profile = all.profile(key);
      if (!profile) return false;
      const touched = all.prerequisitesOf(profile).filter((needed) => touches.of(needed.key));
      if (touched.length === 0) return false;
      if (touched.some((needed) => !this.all.after.profile(needed.key))) return true;
      return this.fleet.members.some(({ [side]: cluster }) => {
        if (!cluster || !all.heldBy(cluster).includes(profile)) return false;
        const rehearsed = estates[side].heldBy(cluster).map((held) => held.key);
        return touched.some((needed) => !rehearsed.includes(needed.key));
      });
    });
  }

  #found(key: string): Found {
    return (this.change.after.objects.get(key) ?? this.change.before.objects.get(key)) as Found;
  }
}

function keysReadIn(estate: Estate): Set<string> {
  const read = estate.objects.flatMap((found) => (isOfSveltos(found.object) ? estate.readBy(found) : []));
  return new Set([...read, ...estate.grants()].map(({ key }) => key));
}
