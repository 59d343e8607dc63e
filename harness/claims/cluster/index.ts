import { holdsBefore, type Plan, type Revision, revisionOf, type StepBasics } from "../../plan/plan.ts";
import type { Claim } from "../claim.ts";
import { availableClaim, mayHaveWorkloads, staysHealthyClaim } from "./available.ts";
import { notUpgradedClaim, releaseClaim } from "./helm-release.ts";
import { resourcesClaim } from "./objects.ts";
import { provisionedClaim } from "./provisioned.ts";
import { untouchedClaim } from "./untouched.ts";
import { withdrawnClaim } from "./withdrawn.ts";

/** What a cluster holds before and after a step. */
export function revisionsAround(
  plan: Plan,
  step: StepBasics,
  cluster: string,
): { before: Revision[]; after: Revision[] } {
  const revisions = (ids: string[] = []): Revision[] => ids.map((id) => revisionOf(plan, id));
  // Before the first step nothing is held, and `holdsBefore` would list the whole fleet for each cluster.
  const isFirst = plan.steps[0]?.name === step.name;
  return { before: isFirst ? [] : revisions(holdsBefore(plan, step)[cluster]), after: revisions(step.holds[cluster]) };
}

/** A cluster gets a revision, and any prerequisites that it lacked. Claims about those carry their record's name. */
export function arrivalClaims(
  plan: Plan,
  step: StepBasics,
  cluster: string,
  main: Revision | undefined,
  workloads?: number,
): Claim[] {
  const { before, after } = revisionsAround(plan, step, cluster);
  const gained = after.filter(({ id }) => !before.some((held) => held.id === id));
  return gained.flatMap((revision) => {
    const replaced = before.find(({ record }) => record === revision.record);
    const isMain = revision.id === main?.id;
    const claims = contentClaims(cluster, revision, replaced, isMain ? workloads : undefined);
    return isMain ? claims : claims.map((claim) => ({ ...claim, name: `${claim.name}-${revision.record}` }));
  });
}

/** Sveltos reports a revision, and the cluster really holds it. */
export function contentClaims(
  cluster: string,
  revision: Revision,
  replaced: Revision | undefined,
  workloads?: number,
): Claim[] {
  const has = (part: "releases" | "objects"): boolean => [revision, replaced].some((one) => one?.deploys[part].length);
  return [
    provisionedClaim(cluster, revision, replaced),
    ...(has("releases") ? [releaseClaim(cluster, revision, replaced)] : []),
    ...(has("objects") ? [resourcesClaim(cluster, revision, replaced)] : []),
    ...(mayHaveWorkloads(revision) || workloads !== undefined ? [availableClaim(cluster, revision, workloads)] : []),
  ];
}

/** A cluster loses what it held and should hold no longer. */
export function departureClaims(plan: Plan, step: StepBasics, cluster: string): Claim[] {
  const { before, after } = revisionsAround(plan, step, cluster);
  const lost = before.filter(({ record }) => !after.some((held) => held.record === record));
  return [withdrawnClaim(cluster, lost, after)];
}

/** A cluster that a step must leave as it is. */
export function bystanderClaims(plan: Plan, step: StepBasics, cluster: string, quietMs: number): Claim[] {
  const { after } = revisionsAround(plan, step, cluster);
  return [
    untouchedClaim(cluster, quietMs),
    ...(after.length > 0 ? [staysHealthyClaim(cluster, after, quietMs)] : []),
    ...(after.some(({ deploys }) => deploys.releases.length > 0) ? [notUpgradedClaim(cluster, after, quietMs)] : []),
  ];
}
