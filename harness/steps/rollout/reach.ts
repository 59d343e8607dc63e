import { touchedFeatures } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { Reach } from "../../plan/step-kinds.ts";
import { leavesPolicies, profileOf } from "../../sveltos/profile.ts";
import { selects } from "../../sveltos/selection.ts";
import type { At, Planner } from "../model/planner.ts";

type Standing = { name: string; had: Revision | undefined; matches: boolean; changes: boolean; leaves: boolean };

/**
 * Puts a record's new revision on its clusters. `listed` says what must happen; with a count there is no list, and
 * these are the clusters that Sveltos picks from. The selector is read only to tell a withdrawal, and to warn.
 */
export function moveRecord(planner: Planner, revision: Revision, listed: string[] | undefined, at: At): Reach {
  const { holdings } = planner;
  const selected = new Set(holdings.selected.get(revision.record));
  const standings = [...planner.clusters.values()].map((cluster): Standing => {
    const { name } = cluster;
    const had = holdings.revisionOn(name, revision.record);
    const matches = selects(profileOf(revision), cluster);
    // A cluster may have a record through labels that the plan cannot see, such as a classifier's.
    const leaves = selected.has(name) && !matches && had !== undefined && selects(profileOf(had), cluster);
    return { name, had, matches, leaves, changes: touchedFeatures(had, revision).length > 0 };
  });
  const named = new Set(
    listed ?? standings.flatMap(({ name, matches, changes }) => (matches && changes ? [name] : [])),
  );
  const leaving = new Set(standings.flatMap(({ name, leaves }) => (leaves ? [name] : [])));

  for (const standing of standings) {
    const { name, had, matches, leaves } = standing;
    checkReach(planner, revision, standing, named.has(name), at);
    if (leaves && (named.has(name) || leavesPolicies(profileOf(revision)))) selected.delete(name);
    else if (had ? matches : named.has(name)) selected.add(name);
  }
  holdings.current.set(revision.record, revision);
  holdings.selected.set(revision.record, selected);
  return {
    reaches: [...named].filter((name) => !leaving.has(name)),
    withdraws: [...named].filter((name) => leaving.has(name)),
  };
}

function checkReach(planner: Planner, revision: Revision, standing: Standing, isNamed: boolean, at: At): void {
  const { name, had, matches, changes, leaves } = standing;
  if (isNamed && !leaves && !changes)
    planner.refuse(at, `${revision.id} changes nothing on "${name}", which already holds this content; leave it out`);
  // It keeps its content, so either way of writing that is right.
  if (leaves && leavesPolicies(profileOf(revision))) return;
  const willChange = leaves || (changes && (matches || had !== undefined));
  if (willChange && !isNamed) planner.warn(at, `by its labels, "${name}" will change too, so this step should fail`);
  if (!willChange && isNamed && !planner.requires.has("classification"))
    planner.warn(at, `by its labels, "${name}" will not be reached, so this step should fail`);
}
