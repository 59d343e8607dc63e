import { type KubeObject, objectKey, refOf } from "../kube/objects.ts";
import { isProfile } from "../sveltos/names.ts";
import { type Feature, isDeployed, isDryRun, profileOf, tierOf } from "../sveltos/profile.ts";
import { featuresReading, referencesOf } from "../sveltos/references.ts";
import { sameJson } from "../util/json.ts";
import { stepsBefore } from "./earlier-steps.ts";
import { revisionsBehind } from "./outages.ts";
import { type Plan, type PlannedRelease, type Revision, revisionOf } from "./plan.ts";
import type { PlannedStep } from "./step.ts";
import { isRollout, isStep, publicationsOf } from "./step-kinds.ts";

export type Planned = Pick<Plan, "steps" | "revisions">;

/** A revision as one cluster must have it, given the others there and what came before. */
export type DeployedRevision = Revision & {
  /** The features of which a profile with a lower tier has taken something over. `deploys` leaves that out. */
  outranked?: Feature[];
  /** A later revision is a dry run, so the status no longer speaks of this one. */
  previewed?: true;
  /** Sveltos stops managing it in this step, and so stops listing its objects. */
  unmanaged?: true;
  /** Nobody has said that the step changes anything here, so Sveltos may rightly find nothing to do. */
  mayBeIdle?: true;
  /** An outage keeps the record's next revision from the cluster, and the status speaks of that one. */
  overtaken?: true;
  /** An outage kept it from the cluster until this step, so Sveltos already has its hash. */
  overdue?: true;
};

/** What a cluster must really have after a step. `holds` names only each record's latest revision. */
export function revisionsOn(plan: Planned, step: PlannedStep | undefined, cluster: string): DeployedRevision[] {
  if (!step) return [];
  const behind = revisionsBehind(step, cluster).map((id) => revisionOf(plan, id));
  const revisions = deployedBy(plan, step, cluster).map((revision) => ({
    ...(ofRecord(behind, revision) && { overtaken: true as const }),
    ...withSharedObjects(plan, step, revision),
    ...(isStep(step, "sync") && { mayBeIdle: true as const }),
  }));
  return revisions.map((revision) => {
    const winners = revisions.filter((other) => tierOf(profileOf(other)) < tierOf(profileOf(revision)));
    const rest = withoutContentOf(revision, winners);
    const outranked = (["Helm", "Resources"] as const).filter((feature) => {
      const part = feature === "Helm" ? "releases" : "objects";
      return rest.deploys[part].length < revision.deploys[part].length;
    });
    return outranked.length > 0 ? { ...rest, outranked } : revision;
  });
}

export function ofRecord<R extends Revision>(revisions: R[], { record }: Revision): R | undefined {
  return revisions.find((other) => other.record === record);
}

/** Less the releases and objects that the others deploy too. */
export function withoutContentOf<R extends Revision>(revision: R, others: Revision[]): R {
  if (others.length === 0) return revision;
  const taken = new Set(others.flatMap(contentKeys));
  const { releases, objects } = revision.deploys;
  const rest = {
    releases: releases.filter((one) => !taken.has(releaseKey(one))),
    objects: objects.filter((one) => !taken.has(objectKey(one))),
  };
  return { ...revision, deploys: { ...revision.deploys, ...rest } };
}

export function contentKeys({ deploys }: Revision): string[] {
  return [...deploys.releases.map(releaseKey), ...deploys.objects.map(objectKey)];
}

export function releaseKey({ namespace, name }: { namespace?: string | undefined; name: string }): string {
  return `${namespace}/${name}`;
}

/** The features of `reader` that Sveltos deploys again when, after these steps, another record's revision is applied. */
export function featuresSharedWith(
  plan: Planned,
  earlier: PlannedStep[],
  applied: Revision,
  reader: Revision,
): Feature[] {
  if (reader.record === applied.record) return [];
  const latest = managementObjects(plan, earlier);
  return applied.objects.flatMap((object) => {
    const isChanged = !isProfile(object) && !sameJson(object, latest.get(objectKey(refOf(object))));
    return isChanged ? featuresReading(profileOf(reader), [refOf(object)], object.metadata.namespace ?? "default") : [];
  });
}

/** A one-time, paused or dry-run revision leaves a cluster with what it had, unless its rollout says otherwise. */
function deployedBy(plan: Planned, step: PlannedStep | undefined, cluster: string): DeployedRevision[] {
  if (!step || !Object.hasOwn(step.holds, cluster)) return [];
  return (step.holds[cluster] ?? []).flatMap((id): DeployedRevision[] => {
    const revision = withReleasesOn(step, cluster, revisionOf(plan, id));
    const profile = profileOf(revision);
    if (isDeployed(profile, true)) return [revision];
    const earlier = ofRecord(deployedBy(plan, stepsBefore(plan.steps, step).at(-1), cluster), revision);
    const isClaimed = isRollout(step) && step.revision === id && step.reaches?.includes(cluster);
    if (isClaimed || isDeployed(profile, earlier !== undefined)) return [revision];
    return earlier ? [isDryRun(profile) ? { ...earlier, previewed: true } : earlier] : [];
  });
}

export function withReleasesOn(
  { releases }: Pick<PlannedStep, "releases">,
  cluster: string,
  revision: Revision,
): Revision {
  const own = releases && Object.hasOwn(releases, cluster) ? releases[cluster]?.[revision.id] : undefined;
  return own ? { ...revision, deploys: { ...revision.deploys, releases: own } } : revision;
}

/** On any cluster, at any time. */
export function everyRelease({ revisions, steps }: Planned): PlannedRelease[] {
  return [
    ...revisions.flatMap(({ deploys }) => deploys.releases),
    ...steps.flatMap(({ releases = {} }) =>
      Object.values(releases).flatMap((ofCluster) => Object.values(ofCluster).flat()),
    ),
  ];
}

/** Once another record has changed an object that it reads, only Sveltos can say what the revision gives. */
function withSharedObjects(plan: Planned, step: PlannedStep, revision: DeployedRevision): DeployedRevision {
  if (referencesOf(profileOf(revision)).length === 0) return revision;
  const steps = [...stepsBefore(plan.steps, step), step];
  const own = steps.findIndex((one) => publicationsOf(one).some((published) => published.revision === revision.id));
  const stale = steps.flatMap((one, index) =>
    index > own && isRollout(one)
      ? featuresSharedWith(plan, steps.slice(0, index), revisionOf(plan, one.revision), revision)
      : [],
  );
  if (stale.length === 0) return revision;
  const latest = managementObjects(plan, steps);
  const unknownValues = revision.deploys.releases.map((release) => ({ ...release, values: {}, valuesComplete: false }));
  return {
    ...revision,
    objects: revision.objects.map((object) =>
      isProfile(object) ? object : (latest.get(objectKey(refOf(object))) ?? object),
    ),
    deploys: {
      ...revision.deploys,
      ...(stale.includes("Resources") && { objects: [], unlisted: true }),
      ...(stale.includes("Helm") && { releases: unknownValues }),
    },
  };
}

function managementObjects(plan: Planned, steps: PlannedStep[]): Map<string, KubeObject> {
  const objects = steps.flatMap(publicationsOf).flatMap(({ revision }) => revisionOf(plan, revision).objects);
  return new Map(objects.map((object) => [objectKey(refOf(object)), object]));
}
