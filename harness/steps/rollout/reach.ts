import { featuresSharedWith } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { Reach } from "../../plan/step-kinds.ts";
import { isDeployed, isDryRun, leavesPolicies, profileOf } from "../../sveltos/profile.ts";
import { requireVersionLabel } from "../model/clusters.ts";
import type { At, Planner } from "../model/planner.ts";
import { isSelected } from "../model/sets.ts";

type Standing = {
  name: string;
  had: Revision | undefined;
  matches: boolean;
  changes: boolean;
  leaves: boolean;
  /** Another record there reads an object that the revision changes. */
  shares: boolean;
};

/**
 * Puts a record's new revision on its clusters. `listed` says what must happen; with a count there is no list, and
 * these are the clusters that Sveltos picks from. `matched` are those that the revision before selected.
 * The selector is read only to tell a withdrawal, and to warn.
 */
export function moveRecord(
  planner: Planner,
  revision: Revision,
  listed: string[] | undefined,
  matched: string[],
  at: At,
): Reach {
  const { holdings } = planner;
  const profile = profileOf(revision);
  const selected = new Set(holdings.selected.get(revision.record));
  const standings = [...planner.clusters.values()].map((cluster): Standing => {
    requireVersionLabel(planner, revision, cluster, at);
    const { name } = cluster;
    const had = holdings.revisionOn(name, revision.record);
    const matches = isSelected(planner, revision, cluster);
    // A cluster may have a record through labels that the plan cannot see, such as a classifier's.
    const leaves = selected.has(name) && !matches && matched.includes(name);
    const shares = holdings
      .of(name)
      .some((other) => featuresSharedWith(planner, planner.steps, revision, other).length > 0);
    return { name, had, matches, leaves, shares, changes: touchedFeatures(had, revision).length > 0 };
  });
  const named = new Set(
    listed ??
      standings.flatMap(({ name, matches, changes }) =>
        matches && changes && !holdings.paused.has(name) ? [name] : [],
      ),
  );
  const leaving = new Set(standings.flatMap(({ name, leaves }) => (leaves ? [name] : [])));

  for (const standing of standings) {
    const { name, had, matches, leaves, shares } = standing;
    if (holdings.paused.has(name)) {
      checkPaused(planner, standing, named.has(name), at);
      if (leaves) selected.delete(name);
      else if (matches) selected.add(name);
      continue;
    }
    checkReach(planner, revision, standing, named.has(name), at);
    if (leaves && (named.has(name) || leavesPolicies(profile) || isDryRun(profile))) selected.delete(name);
    else if (had || isDryRun(profile) ? matches : named.has(name) && (matches || !shares)) selected.add(name);
  }
  holdings.current.set(revision.record, revision);
  holdings.selected.set(revision.record, selected);
  return {
    reaches: [...named].filter((name) => !leaving.has(name)),
    withdraws: [...named].filter((name) => leaving.has(name)),
  };
}

function checkPaused(planner: Planner, { name, shares }: Standing, isNamed: boolean, at: At): void {
  if (shares) planner.refuse(at, `another record on "${name}" reads what this changes; resume that cluster first`);
  if (isNamed) planner.warn(at, `"${name}" is paused, so this step should fail`);
}

function checkReach(planner: Planner, revision: Revision, standing: Standing, isNamed: boolean, at: At): void {
  const { name, had, matches, changes, leaves, shares } = standing;
  if (isNamed && !leaves && !changes && !shares)
    planner.refuse(at, `${revision.id} changes nothing on "${name}", which already holds this content; leave it out`);
  // It keeps its content, so either way of writing that is right.
  if (leaves && leavesPolicies(profileOf(revision))) return;
  const isTaken = changes && (matches || had !== undefined) && isDeployed(profileOf(revision), had !== undefined);
  const willChange = shares || (leaves ? !isDryRun(profileOf(revision)) : isTaken);
  if (willChange && !isNamed) planner.warn(at, `by its labels, "${name}" will change too, so this step should fail`);
  if (!willChange && isNamed && !planner.requires.has("classification"))
    planner.warn(at, `by its labels, "${name}" will not be reached, so this step should fail`);
}
