import { caClaims } from "../../claims/ca/index.ts";
import { type Claim, clustersRead } from "../../claims/claim.ts";
import { complianceClaim } from "../../claims/cluster/compliance.ts";
import { nothingDestroyedClaims } from "../../claims/cluster/destroyed.ts";
import { clusterClaims } from "../../claims/cluster/index.ts";
import { labelledClaim } from "../../claims/cluster/labels.ts";
import { reselectionClaims } from "../../claims/cluster/selects.ts";
import { heldClaim } from "../../claims/gate/hold.ts";
import { nothingApprovedClaim } from "../../claims/gate/pause.ts";
import { unlockedClaims } from "../../claims/gate/unlocked.ts";
import { objectsClaim } from "../../claims/objects/conditions.ts";
import { returnsClaims } from "../../claims/revision/publication.ts";
import { holdsInForce, pausedWave, stepsBefore } from "../../plan/earlier-steps.ts";
import { type Effect, effectsOf } from "../../plan/effects.ts";
import type { Plan } from "../../plan/plan.ts";
import { type PlannedStep, watchMs } from "../../plan/step.ts";
import { isRollout } from "../../plan/step-kinds.ts";
import { kindOf } from "./kinds.ts";

/** The claims that a step brings with it. They follow from the plan alone. */
export function claimsOf(plan: Plan, step: PlannedStep): Claim[] {
  const kind = kindOf(step);
  const effects = effectsOf(plan, step);
  const claims = [
    ...(kind.claims?.(step, plan) ?? []),
    ...(step.labelled ?? []).map(labelledClaim),
    ...(isRollout(step) ? [] : reselectionClaims(plan, step)),
    ...(kind.fleetClaims?.(step, effects, plan) ?? effects.flatMap((effect) => clusterClaims(step, effect))),
    ...(step.compliance ?? []).map((standing) => complianceClaim(plan, step, standing)),
    ...(step.conditions ?? []).flatMap((one) => (one.about === "objects" ? [objectsClaim(step, one)] : [])),
    ...caClaims(step),
    ...orderClaims(plan, step, effects),
    ...nothingDestroyedClaims(step, effects),
  ];
  // A status lags behind its cause, and an absence shows only with time, so all counts at the end of the whole window.
  const leastMs = watchMs(step);
  return claims.map((claim) =>
    clustersRead(claim).length > 0 && leastMs > (claim.quietMs ?? 0) ? { ...claim, quietMs: leastMs } : claim,
  );
}

/** What earlier gates, pauses and holds ask of a step. */
function orderClaims(plan: Plan, step: PlannedStep, effects: Effect[]): Claim[] {
  const earlier = stepsBefore(plan.steps, step);
  const paused = pausedWave(isRollout(step) ? [step] : earlier);
  const effectOn = new Map(effects.map((effect) => [effect.cluster, effect]));
  return [
    ...(isRollout(step) ? [...unlockedClaims(plan, step, earlier), ...returnsClaims(plan, step)] : []),
    ...(paused ? [nothingApprovedClaim(plan, paused)] : []),
    ...[...holdsInForce([...earlier, step])].flatMap(([cluster, hold]) => {
      const effect = effectOn.get(cluster);
      return effect ? [heldClaim(plan, effect, hold)] : [];
    }),
  ];
}
