import { contentKeys } from "../../plan/deployed.ts";
import { type Effect, isMoved } from "../../plan/effects.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isRollout } from "../../plan/step-kinds.ts";
import { profileOf, writesWhenLeaving } from "../../sveltos/profile.ts";
import { type Claim, namedFor } from "../claim.ts";
import { unlessFailed, unlessItFailed } from "../gate/failed-targets.ts";
import { staysHealthyClaim } from "./available.ts";
import { amongWorking, unlessBrokenBefore, unlessStillBroken } from "./baseline.ts";
import { deploymentClaims } from "./deployment.ts";
import { notUpgradedClaim } from "./helm-release.ts";
import { intactClaim, leftClaim, redeployedClaim } from "./intact.ts";
import { expectClaims } from "./objects.ts";
import { unchangedClaim } from "./restarted.ts";
import { settledClaim } from "./settled.ts";
import { untouched, untouchedClaim } from "./untouched.ts";
import { withdrawnClaim } from "./withdrawn.ts";

/** What a cluster must show after a step of any kind. Claims about the revision that a rollout names carry no record's name. */
export function clusterClaims(step: PlannedStep, effect: Effect): Claim[] {
  const { cluster, change, after, deployments, withdrawn, left, intact, unhealthy } = effect;
  const { quietMs = 0 } = step;
  const departures = [
    ...(withdrawn.length > 0 ? [withdrawnClaim(cluster, withdrawn, [...after, ...left])] : []),
    ...left.map((revision) =>
      namedFor(revision, unlessBrokenBefore(effect, revision, leftClaim(cluster, revision, quietMs))),
    ),
  ];
  if (unhealthy?.because === "compliance") return departures;
  if (!isMoved(effect)) return unselectedClaims(effect, quietMs);
  // The scenario says that it is reached, and the plan cannot tell by which record.
  if (change === "redeployed" && deployments.length === 0)
    return [redeployedClaim(cluster, after), settledClaim(cluster, after)];

  const ofRecords = after.flatMap((revision) => {
    const deployment = deployments.find((one) => one.revision.id === revision.id);
    if (deployment && isRollout(step) && step.revision === revision.id) {
      // A rollout that says it reaches a cluster must deploy something there.
      const { outranked, ...whole } = revision;
      const own = contentKeys(revision).length > 0 || !outranked ? deployment : { ...deployment, revision: whole };
      return [...deploymentClaims(cluster, own, step.workloads), ...expectClaims(cluster, step.expect)];
    }
    const { workloads, expect = [] } = deployment?.missed ?? {};
    const claims = deployment
      ? [...deploymentClaims(cluster, deployment, workloads), ...expectClaims(cluster, expect)].map((claim) =>
          unlessStillBroken(effect, [revision], claim),
        )
      : [];
    if (intact.includes(revision))
      claims.push(
        ...unlessItFailed(
          effect,
          revision,
          unlessBrokenBefore(effect, revision, intactClaim(cluster, revision, quietMs)),
        ),
      );
    return claims.map((claim) => namedFor(revision, claim));
  });
  const expected =
    isRollout(step) && deployments.length > 0 && !after.some(({ id }) => id === step.revision)
      ? expectClaims(cluster, step.expect)
      : [];
  const deployed = deployments.map(({ revision }) => revision);
  return [
    ...departures,
    ...ofRecords,
    ...expected,
    ...(deployed.length > 0 ? [unlessStillBroken(effect, deployed, settledClaim(cluster, deployed))] : []),
    ...(change === "left" ? unselectedClaims(effect, quietMs) : []),
  ];
}

/** A cluster to which Sveltos must deploy nothing. */
function unselectedClaims(effect: Effect, quietMs: number): Claim[] {
  const { cluster, after } = effect;
  const claims = [
    ...unwrittenClaims(effect, quietMs),
    ...(after.length > 0 ? [staysHealthyClaim(cluster, after, quietMs)] : []),
    ...(after.some(({ deploys }) => deploys.releases.length > 0) ? [notUpgradedClaim(cluster, after, quietMs)] : []),
  ];
  return unlessFailed(effect, amongWorking(effect, claims));
}

function unwrittenClaims({ cluster, after, left, outage }: Effect, quietMs: number): Claim[] {
  if (left.some((revision) => writesWhenLeaving(profileOf(revision)))) return [];
  const claim = untouchedClaim(cluster, quietMs, left);
  // Sveltos begins again and again there, and never gets to write.
  if (outage === "out") return [{ ...claim, check: (window) => untouched(window, cluster, left) }];
  // Sveltos may put its agents in place before it fails, or once it is back.
  if (outage === "troubled") return after.length > 0 ? [unchangedClaim(cluster, after, quietMs)] : [];
  return [claim];
}
