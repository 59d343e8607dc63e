import { isClusterName } from "../../init/fleet.ts";
import type { Plan } from "../../plan/plan.ts";
import { makePlan, type Planned } from "../../scenario/make-plan.ts";
import { type FetchedSource, type FetchOptions, fetchSources, UnpinnedError } from "../../sources/fetch.ts";
import { sourcesOf } from "../../sources/requests.ts";
import { InputError, RigError, UnavailableError, UnplannableError } from "../../util/errors.ts";
import type { ClusterClass } from "../reach/classes.ts";
import type { Exclusions } from "../reach/unchecked.ts";
import { SIDES } from "../read/snapshot.ts";
import { MAX_BATCH, type MadeScenario, type Rehearsal, scenarioFor } from "./scenario.ts";

/** The classes that share one management cluster, and one receipt. */
export interface Batch extends Planned {
  classes: ClusterClass[];
  scenario: MadeScenario;
  sources: FetchedSource[];
}

export interface BatchOptions extends Rehearsal {
  fetching: FetchOptions;
  fitsInMemory(plan: Plan): boolean;
  /** Gains each profile that turns out not to plan. */
  exclusions: Exclusions;
}

/** Classes that should see no change run too, to show it, while the fleet is no larger than this. */
const MAX_WITH_BYSTANDERS = 8;

export function classesToRun(classes: ClusterClass[]): ClusterClass[] {
  const usable = classes.filter(({ representative }) => isClusterName(representative.name));
  const affected = usable.filter(({ isAffected }) => isAffected);
  const bystanders = usable.filter(({ isAffected }) => !isAffected);
  return [...affected, ...bystanders.slice(0, Math.max(0, MAX_WITH_BYSTANDERS - affected.length))];
}

/** Undefined if it had to exclude more profiles, which makes for other classes. */
export async function planBatches(classes: ClusterClass[], options: BatchOptions): Promise<Batch[] | undefined> {
  const queue = groupsOf(classes);
  const batches: Batch[] = [];
  for (let group = queue.shift(); group; group = queue.shift()) {
    const planned = await attempt(group, profilesOf(group, options), options);
    if (planned instanceof Error && (await excludeCulprits(group, options))) return undefined;
    const half = Math.ceil(group.length / 2);
    if (group.length > 1 && (planned instanceof Error || !options.fitsInMemory(planned.plan)))
      queue.unshift(group.slice(0, half), group.slice(half));
    else if (planned instanceof Error) throw planned;
    else batches.push(planned);
  }
  return batches;
}

/** Clusters of two namespaces may share a name, but not a fleet. */
function groupsOf(classes: ClusterClass[]): ClusterClass[][] {
  const groups: ClusterClass[][] = [];
  for (const one of classes) {
    const isNamesake = ({ representative }: ClusterClass): boolean => representative.name === one.representative.name;
    const group = groups.find((others) => others.length < MAX_BATCH && !others.some(isNamesake));
    if (group) group.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** Those that the classes get. A changed one is applied even if it selects nothing, since it may be refused. */
function profilesOf(group: ClusterClass[], options: BatchOptions): Set<string> {
  const held = SIDES.flatMap((side) => [
    ...group.flatMap(({ profiles }) => profiles[side]),
    ...options.estates[side].profiles.filter(({ key }) => options.change.objects.has(key)),
  ]);
  return withPrerequisites(
    held.map(({ key }) => key),
    options,
  );
}

function withPrerequisites(keys: string[], { estates }: BatchOptions): Set<string> {
  const all = new Set(keys);
  for (const key of all)
    for (const side of SIDES) {
      const profile = estates[side].profile(key);
      for (const needed of profile ? estates[side].prerequisitesOf(profile) : []) all.add(needed.key);
    }
  return all;
}

async function attempt(
  classes: ClusterClass[],
  profiles: Set<string>,
  options: BatchOptions,
): Promise<Batch | InputError | RigError> {
  try {
    const scenario = scenarioFor(classes, profiles, options);
    const planned = await makePlan(scenario, "check");
    return { ...planned, classes, scenario, sources: await fetchSources(sourcesOf(planned.plan), options.fetching) };
  } catch (error) {
    if (error instanceof UnpinnedError)
      throw new InputError(
        `--locked: ${error.reason} To get the scenario, save it beside the lock with --write-scenario.`,
        error.place,
      );
    if (!(error instanceof InputError || error instanceof RigError)) throw error;
    return error;
  }
}

/** Plans each profile alone, prerequisites first. Whether any failed. */
async function excludeCulprits(group: ClusterClass[], options: BatchOptions): Promise<boolean> {
  const { estates, exclusions } = options;
  const alone = [...profilesOf(group, options)].map((key) => ({ key, keys: withPrerequisites([key], options) }));
  const count = exclusions.size;
  for (const { key, keys } of alone.sort((a, b) => a.keys.size - b.keys.size)) {
    if ([...keys].some((needed) => exclusions.has(needed))) continue;
    const error = await attempt(group, keys, options);
    if (!(error instanceof Error)) continue;
    const isMistake =
      error instanceof InputError && !(error instanceof UnplannableError || error instanceof UnavailableError);
    const atBase = { ...options, estates: { before: estates.before, after: estates.before } };
    if (isMistake && !((await attempt(group, keys, atBase)) instanceof Error)) throw error;
    const place = (estates.after.profile(key) ?? estates.before.profile(key))?.placeOf([]);
    const hasLine = error instanceof InputError && error.place?.line !== undefined;
    exclusions.set(
      key,
      hasLine ? error : new InputError(error instanceof InputError ? error.reason : error.message, place),
    );
  }
  return exclusions.size > count;
}
