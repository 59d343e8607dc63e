import { describeRef, type KubeObject, objectKey, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { Revision } from "../../plan/plan.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { selects } from "../../sveltos/selection.ts";
import { capacityOf, setsOf } from "../../sveltos/sets.ts";
import { UnplannableError } from "../../util/errors.ts";
import { listed } from "../../util/words.ts";
import type { At, Planner } from "./planner.ts";

/** Whether a revision's profile selects the cluster, itself or through what its sets have picked. */
export function isSelected({ picks }: Planner, revision: Revision, cluster: ClusterSpec): boolean {
  return (
    selects(profileOf(revision), cluster) ||
    setsIn(revision).some((set) => picks.get(keyOf(set))?.includes(cluster.name))
  );
}

export function selectedBy(planner: Planner, revision: Revision): string[] {
  return [...planner.clusters.values()]
    .filter((cluster) => isSelected(planner, revision, cluster))
    .map(({ name }) => name);
}

/**
 * Has a new revision's sets pick. Sveltos picks at random, and then keeps to its choice. So a new set that has a choice
 * is given one to begin with: the clusters that are `preferred`, and then the first.
 */
export function applySets(
  planner: Planner,
  revision: Revision,
  at: At,
  preferred: string[] = [],
): Publication["picks"] {
  const seeds = setsIn(revision).flatMap((set) => {
    const matching = matchingOf(planner, set);
    const isSeeded = !planner.picks.has(keyOf(set)) && capacityOf(set) > 0 && matching.length > capacityOf(set);
    const ordered = matching.toSorted((a, b) => Number(preferred.includes(b)) - Number(preferred.includes(a)));
    const clusters = isSeeded ? ordered.slice(0, capacityOf(set)) : picksOf(planner, set, at);
    planner.picks.set(keyOf(set), clusters);
    return isSeeded ? { set: refOf(set), clusters } : [];
  });
  return seeds.length > 0 ? seeds : undefined;
}

/** Moves each record to where its sets pick, now that clusters have come, gone or been given other labels. */
export function pickAgain(planner: Planner, at: At): void {
  const { holdings, picks } = planner;
  const users = [...holdings.current.values()].filter((revision) => setsIn(revision).length > 0);
  // Where two records carry one set, the management cluster has the later revision's.
  const inOrder = planner.revisions.filter((revision) => users.includes(revision));
  const sets = new Map(inOrder.flatMap(setsIn).map((set) => [keyOf(set), set]));
  const before = users.map((revision) => selectedBy(planner, revision));
  for (const [key, set] of sets) picks.set(key, picksOf(planner, set, at));
  for (const [index, revision] of users.entries()) {
    const [was = [], now] = [before[index], selectedBy(planner, revision)];
    for (const name of now) if (!was.includes(name)) holdings.selected.get(revision.record)?.add(name);
    for (const name of was) if (!now.includes(name)) holdings.selected.get(revision.record)?.delete(name);
  }
}

function picksOf(planner: Planner, set: KubeObject, at: At): string[] {
  const [matching, capacity] = [matchingOf(planner, set), capacityOf(set)];
  const kept = matching.filter((name) => planner.picks.get(keyOf(set))?.includes(name));
  if (capacity === 0) return [];
  if (matching.length <= capacity) return matching;
  if (kept.length === capacity) return kept;
  const cause = `${describeRef(refOf(set))} would now pick ${capacity} of ${listed(matching)} at random, so no plan can say which; leave it no choice`;
  throw new UnplannableError(cause, planner.placeOf(at));
}

function matchingOf({ clusters }: Planner, set: KubeObject): string[] {
  return [...clusters.values()].filter((cluster) => selects(set, cluster)).map(({ name }) => name);
}

function setsIn(revision: Revision): KubeObject[] {
  return setsOf(profileOf(revision), revision.objects);
}

function keyOf(set: KubeObject): string {
  return objectKey(refOf(set));
}
