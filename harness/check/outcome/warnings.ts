import { hasSelector } from "../../init/fleet.ts";
import { describePool, distinctPools } from "../../init/node-pools.ts";
import { describeRef, objectKey, refOf } from "../../kube/objects.ts";
import { contentKeys, revisionsOn } from "../../plan/deployed.ts";
import { revisionOf } from "../../plan/plan.ts";
import { isStep } from "../../plan/step-kinds.ts";
import { isRange } from "../../sources/identity.ts";
import { RANGE_FAULT } from "../../sveltos/errors.ts";
import { isClusterKind } from "../../sveltos/names.ts";
import { profileOf, tierOf } from "../../sveltos/profile.ts";
import { namedClusters, selects } from "../../sveltos/selection.ts";
import { capacityOf } from "../../sveltos/sets.ts";
import { confinedReferences, resolved } from "../../sveltos/templates.ts";
import { valueAt } from "../../util/field-path.ts";
import { groupBy } from "../../util/group-by.ts";
import { counted, listed } from "../../util/words.ts";
import { type ClusterClass, objectsFor } from "../reach/classes.ts";
import type { Estates } from "../reach/estate.ts";
import { clusterName, type Member, type UserFleet } from "../reach/members.ts";
import { audiencesOn } from "../reach/unchecked.ts";
import type { Batch } from "../rehearse/batches.ts";
import { STEPS } from "../rehearse/scenario.ts";

/** A selector that now matches no cluster, or all. */
export function selectorWarnings(estates: Estates, { from, members }: UserFleet): string[] {
  const [before, after] = [audiencesOn("before", estates, members), audiencesOn("after", estates, members)];
  const has = members.filter((one) => one.after).length;
  return estates.after.profiles.flatMap((profile) => {
    const [was, now] = [before.get(profile.key)?.length, after.get(profile.key)?.length];
    const name = describeRef(refOf(profile.object));
    const earlier = was === undefined ? "" : `; it reached ${counted(was, "cluster")}`;
    if (now === 0 && was !== 0) return `${name} now matches no cluster${earlier}.`;
    const reached = new Set(before.get(profile.key));
    const isAll =
      from !== "selectors" &&
      hasSelector(profile) &&
      has > 1 &&
      now === has &&
      members.some((one) => one.before && one.after && !reached.has(one));
    return isAll ? `${name} now matches all ${has} clusters${earlier}.` : [];
  });
}

/** A set that has a choice. */
export function setWarnings({ after }: Estates, members: Member[]): string[] {
  return [...new Set(after.profiles.flatMap((profile) => after.setsOf(profile)))].flatMap((set) => {
    const matching = members.filter((one) => one.after && selects(set, one.after)).length;
    if (capacityOf(set) === 0 || matching <= capacityOf(set)) return [];
    return `${describeRef(refOf(set))} picks only ${capacityOf(set)} of its ${matching} clusters. Each was rehearsed, and is counted, as if picked.`;
  });
}

/** The rehearsal leaves such a reference out. */
export function unknownClusterWarnings({ after }: Estates, { members }: UserFleet): string[] {
  const known = new Set(members.filter((one) => one.after).map(clusterName));
  return after.profiles.flatMap(({ object }) => {
    const unknown = namedClusters(object).filter((name) => !known.has(name));
    if (unknown.length === 0) return [];
    return `${describeRef(refOf(object))} names ${listed(unknown)}, which the fleet lacks. If its namespace is missing too, Sveltos deploys the profile nowhere.`;
  });
}

/** A ConfigMap that a rehearsed profile needs, and that the fleet therefore lacked. */
export function referenceWarnings({ after }: Estates, classes: ClusterClass[]): string[] {
  const missing = classes.flatMap(({ representative: { after: cluster }, profiles }) =>
    profiles.after
      .flatMap(({ object }) => confinedReferences(object))
      .flatMap((one) =>
        cluster && !one.optional && !isClusterKind(one.kind) && after.namedBy(one, cluster).length === 0
          ? describeRef(resolved(one, cluster))
          : [],
      ),
  );
  return [...new Set(missing)].map(
    (name) => `${name} is not in the repository. If something else makes it, give a --placeholder.`,
  );
}

/** An edit that Sveltos deploys only to clusters that have yet to get the profile. */
export function oneTimeWarnings(classes: ClusterClass[], changed: Set<string>, { after }: Estates): string[] {
  const edited = classes.flatMap(({ representative: { after: cluster }, profiles }) =>
    profiles.after.filter(
      (profile) =>
        cluster &&
        profile.spec.syncMode === "OneTime" &&
        profiles.before.some(({ key }) => key === profile.key) &&
        [profile, ...objectsFor(profile, cluster, after)].some(({ key }) => changed.has(key)),
    ),
  );
  return [...new Set(edited)].map(
    ({ object }) =>
      `${describeRef(refOf(object))} is OneTime: its edit reaches no cluster that has it, and was not tried there.`,
  );
}

/** Two profiles that now deploy one release or object to one cluster. */
export function conflictWarnings(batches: Batch[]): string[] {
  const found = batches.flatMap(({ plan, classes }) =>
    classes.flatMap(({ representative: { name }, members }) => {
      const conflictsAfter = (step: (typeof plan.steps)[number] | undefined): string[] => {
        const revisions = revisionsOn(plan, step, name).map(({ id }) => revisionOf(plan, id));
        const contents = revisions.flatMap((revision) =>
          [...new Set(contentKeys(revision))].map((key) => ({ key, revision })),
        );
        return [...groupBy(contents, ({ key }) => key)].flatMap(([key, same]) => {
          if (same.length < 2) return [];
          const names = same.map(({ revision }) => `${revision.record} (tier ${tierOf(profileOf(revision))})`).sort();
          const object = same[0]?.revision.deploys.objects.find((one) => objectKey(one) === key);
          return `${names.join(" and ")} both deploy ${object ? describeRef(object) : `the release ${key}`}`;
        });
      };
      const old = conflictsAfter(plan.steps.find((step) => step.name === STEPS.before));
      return conflictsAfter(plan.steps.at(-1)).flatMap((text) =>
        old.includes(text) ? [] : { text, count: members.length },
      );
    }),
  );
  return [...groupBy(found, ({ text }) => text)].map(
    ([text, same]) =>
      `A new conflict: ${text}, on ${counted(
        same.reduce((sum, { count }) => sum + count, 0),
        "cluster",
      )}.`,
  );
}

/** Where the real fleet may go otherwise than the rehearsal. */
export function fleetWarnings(batches: Batch[]): string[] {
  const waiting = batches
    .flatMap(({ classes }) => classes.flatMap((one) => (one.isAffected ? one.members : [])))
    .filter(({ found: { after } }) =>
      ["paused", "activeWindow", "pullMode"].some((field) => after && valueAt(after.object, ["spec", field])),
    );
  const steps = batches.flatMap(({ plan }) => plan.steps);
  const isOrdered = steps.some(
    (step) => isStep(step, "sync") && step.labelChanges.length > 0 && step.publications.length > 0,
  );
  const pools = distinctPools(batches.flatMap(({ plan }) => plan.clusters[0]?.nodePools ?? [])).map(describePool);
  const ranges = new Set(
    batches.flatMap(({ sources }) => sources.flatMap(({ request }) => (isRange(request) ? request.name : []))),
  );
  return [
    ...(ranges.size > 0 ? [`The chartVersion of ${listed([...ranges])} is a range. ${RANGE_FAULT}.`] : []),
    ...(pools.length > 0 ? [`Every cluster was taken to have a node for each of: ${listed(pools, "; ")}.`] : []),
    ...(waiting.length > 0
      ? [
          `Rehearsed as ordinary clusters, though paused, in pull mode or with an active window: ${listed(waiting.map(clusterName))}.`,
        ]
      : []),
    ...(isOrdered
      ? [
          "Labels and profiles change together. They were applied in the gentler order; in the other, a cluster may for a moment lose or gain a profile.",
        ]
      : []),
  ];
}
