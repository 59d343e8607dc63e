import { DELIVERIES } from "../../plan/delivery.ts";
import { featuresSharedWith, ofRecord } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import { describeOutage, type Outage } from "../../plan/outages.ts";
import type { Revision } from "../../plan/plan.ts";
import type { Reach } from "../../plan/step-kinds.ts";
import { isDeployed, isDryRun, leavesPolicies, profileOf, updatesSummaries } from "../../sveltos/profile.ts";
import { requireVersionLabel } from "../model/clusters.ts";
import { isInForce } from "../model/outages.ts";
import type { At, Planner } from "../model/planner.ts";
import { isSelected } from "../model/sets.ts";
import { needsRegistry } from "./without-registry.ts";

const REGISTRY: Outage = { of: "registry" };

type Standing = {
  name: string;
  had: Revision | undefined;
  matches: boolean;
  changes: boolean;
  leaves: boolean;
  /** Another record there reads an object that the revision changes. */
  shares: boolean;
  /** What keeps the revision from it. */
  outage: Outage | undefined;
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
  if (isInForce(planner, REGISTRY) && DELIVERIES[planner.delivery].pulledByCluster)
    planner.refuse(at, `the registry is disconnected, so ${planner.delivery} could not deliver a revision`);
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
    const standing = { name, had, matches, leaves, shares, changes: touchedFeatures(had, revision).length > 0 };
    return { ...standing, outage: holdings.outageOf(name) ?? registryOutage(planner, revision, standing, at) };
  });
  const named = new Set(
    listed ?? standings.flatMap(({ name, matches, changes, outage }) => (matches && changes && !outage ? [name] : [])),
  );
  const leaving = new Set(standings.flatMap(({ name, leaves }) => (leaves ? [name] : [])));

  for (const standing of standings) {
    const { name, had, matches, leaves, shares, outage } = standing;
    if (outage) {
      refuseUnforeseeable(planner, revision, { ...standing, outage }, at);
      if (named.has(name)) planner.warn(at, `${describeOutage(outage)}, so this step should fail on "${name}"`);
      holdings.kept.set(name, holdings.of(name));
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
  // A cluster that the scenario says is reached is held to that.
  for (const { name, outage } of standings)
    if (!outage || (named.has(name) && outage.of !== "pause")) holdings.letThrough(name, revision.record);
  return {
    reaches: [...named].filter((name) => !leaving.has(name)),
    withdraws: [...named].filter((name) => leaving.has(name)),
  };
}

/** Where what a cluster gets after its outage depends on more than the last revision. */
function refuseUnforeseeable(
  planner: Planner,
  revision: Revision,
  standing: Standing & { outage: Outage },
  at: At,
): void {
  const { name, had, matches, shares, outage } = standing;
  const refuse = (cause: string): never =>
    planner.refuse(at, `${cause}, and ${describeOutage(outage)}; end that first`);
  const due = ofRecord(planner.holdings.dueOn(name), revision);
  if (shares) refuse(`another record on "${name}" reads what this changes`);
  if (had && !due && matches) refuse(`${revision.record} has yet to be withdrawn from "${name}" before it can return`);
  if (due && due !== had && [due, revision].some((one) => !updatesSummaries(profileOf(one))))
    refuse(`"${name}" is still due ${due.id}, which a one-time or paused profile does not replace`);
}

function registryOutage(
  planner: Planner,
  revision: Revision,
  standing: Omit<Standing, "outage">,
  at: At,
): Outage | undefined {
  const { name, had, matches, leaves, shares } = standing;
  if (!isInForce(planner, REGISTRY)) return undefined;
  const isWaiting = planner.holdings.dueOn(name).some((due) => due.record === revision.record && due !== had);
  if (leaves && isWaiting) planner.refuse(at, `"${name}" is still waiting for the registry; reconnect that first`);
  const isTried = matches && isDeployed(profileOf(revision), had !== undefined);
  return shares || isWaiting || (isTried && needsRegistry(planner, had, revision, at)) ? REGISTRY : undefined;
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
