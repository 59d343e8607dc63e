import { stepsBefore } from "../../plan/earlier-steps.ts";
import { holdsBefore, type Plan, type Revision, type StepBasics } from "../../plan/plan.ts";
import type { GeneralStep } from "../../scenario/plan-general.ts";
import type { Feature } from "../../sveltos/profile.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Claim } from "../claim.ts";
import { bystanderClaims, contentClaims, revisionsAround } from "../cluster/index.ts";
import { intactClaim, leftClaim, redeployedClaim } from "../cluster/intact.ts";
import { selectsClaim } from "../cluster/selects.ts";
import { withdrawnClaim } from "../cluster/withdrawn.ts";

/** What Sveltos must do, and leave alone, on one cluster. Claims about one record carry its name. */
export function clusterClaims(plan: Plan, step: GeneralStep, cluster: string): Claim[] {
  const { before, after } = revisionsAround(plan, step, cluster);
  const lost = before.filter(({ record }) => !after.some((held) => held.record === record));
  const left = lost.filter(leavesPolicies);
  const withdrawn = lost.filter((revision) => !left.includes(revision));
  const troubled = step.troubled.includes(cluster);
  const departures = [
    ...(withdrawn.length > 0 ? [withdrawnClaim(cluster, withdrawn, [...after, ...left])] : []),
    ...left.map((revision) => named(leftClaim(cluster, revision, step.quietMs), revision)),
  ];
  if (troubled) return departures;
  if (!step.reaches.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);

  const redeploys = step.redeploys.filter((one) => one.cluster === cluster);
  const gained = after.filter((revision) => !before.includes(revision));
  if (gained.length + lost.length + redeploys.length === 0) return [redeployedClaim(cluster, after)];
  const ofHeld = after.flatMap((revision) => {
    const again = redeploys.find(({ record }) => record === revision.record)?.features;
    const claims =
      again || gained.includes(revision)
        ? contentClaims(cluster, revision, again && without(revision, again))
        : [intactClaim(cluster, revision, step.quietMs)];
    return claims.map((claim) => named(claim, revision));
  });
  return [...departures, ...ofHeld];
}

/** For each profile that stays, and gains or loses a cluster. */
export function selectionClaims(plan: Plan, step: GeneralStep): Claim[] {
  const holders = (holds: StepBasics["holds"], { id }: Revision): string[] =>
    Object.keys(holds).filter((cluster) => holds[cluster]?.includes(id));
  return plan.revisions.flatMap((revision) => {
    const [before, after] = [holders(holdsBefore(plan, step), revision), holders(step.holds, revision)];
    if (String(before) === String(after) || (after.length === 0 && wasDeleted(plan, step, revision))) return [];
    return [named(selectsClaim(revision, after, before, step.quietMs), revision)];
  });
}

function wasDeleted(plan: Plan, step: GeneralStep, { profile, id }: Revision): boolean {
  const steps = [...stepsBefore(plan.steps, step), step];
  return steps
    .slice(steps.findIndex((one) => "revision" in one && one.revision === id))
    .some((one) => one.kind === "delete" && one.target.kind === profile.kind && one.target.name === profile.name);
}

function leavesPolicies({ objects }: Revision): boolean {
  return valueAt(objects.at(-1), "spec.stopMatchingBehavior") === "LeavePolicies";
}

/** As the revision replaced, this makes the claims ask for a new hash of these features, and of no other. */
function without(revision: Revision, features: Feature[]): Revision {
  const kept = Object.entries(revision.deploys.features).filter(([name]) => !features.includes(name as Feature));
  return { ...revision, deploys: { ...revision.deploys, features: Object.fromEntries(kept) } };
}

function named(claim: Claim, { record }: Revision): Claim {
  return { ...claim, name: `${claim.name}-${record}` };
}
