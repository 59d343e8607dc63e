import type { Claim } from "../claims/claim.ts";
import { namedFor } from "../claims/claim.ts";
import { clusterClaims } from "../claims/cluster/index.ts";
import { intactClaim } from "../claims/cluster/intact.ts";
import { restartedClaim, unchangedClaim } from "../claims/cluster/restarted.ts";
import { type Effect, isMoved } from "../plan/effects.ts";
import type { PlannedStep } from "../plan/step.ts";
import { isStep, type UpgradeStep } from "../plan/step-kinds.ts";
import { SVELTOS } from "../sveltos/version.ts";
import { DEFAULT_VERSION, versionsAfter } from "../sveltos/versions.ts";
import { sveltosVersion } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { defineStep } from "./model/step-kind.ts";

export const restartSveltos = defineStep({
  fields: changeFields,
  plan(_, planner) {
    planner.requires.add("sveltos-lifecycle");
    return {};
  },
  writes: () => ["restart Sveltos's controller"],
  act: (_, context) => context.restartSveltos(undefined),
  claims: () => [restartedClaim(undefined)],
  fleetClaims,
});

export const upgradeSveltos = defineStep({
  fields: changeFields.extend({ to: sveltosVersion }),
  plan({ to }, planner, at): Pick<UpgradeStep, "to"> {
    const from = planner.sveltosVersion ?? DEFAULT_VERSION;
    if (!versionsAfter(from).includes(to))
      planner.refuse([...at, "to"], `${to} is no later than ${from}, which runs here`);
    planner.requires.add("sveltos-lifecycle");
    planner.sveltosVersion = to;
    return { to };
  },
  writes: ({ to }) => [`upgrade Sveltos to ${to}`],
  act: ({ to }, context) => context.restartSveltos(to),
  claims: ({ to }) => [restartedClaim(to)],
  fleetClaims,
});

/** A controller that starts puts its agents in place again, so no cluster that has a record is untouched. */
function fleetClaims(step: PlannedStep, effects: Effect[]): Claim[] {
  return effects.flatMap((effect) => {
    const { cluster, after, unhealthy, outage } = effect;
    if (isMoved(effect) || unhealthy || outage || after.length === 0 || step.paused?.includes(cluster))
      return clusterClaims(step, effect);
    const hasNewAgent = isStep(step, "upgrade-sveltos") && after.some(({ deploys }) => deploys.detectsDrift);
    const quietMs = Math.max(step.quietMs ?? 0, hasNewAgent ? SVELTOS.quietMs.afterNewAgent : 0);
    return [
      ...after.map((revision) => namedFor(revision, intactClaim(cluster, revision, quietMs))),
      unchangedClaim(cluster, after, quietMs),
    ];
  });
}
