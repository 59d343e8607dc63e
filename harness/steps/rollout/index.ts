import { clusterClaims } from "../../claims/cluster/index.ts";
import { selectsClaim } from "../../claims/cluster/selects.ts";
import { countClaim, failsOrWaitsClaim } from "../../claims/gate/partial.ts";
import { sitsOutClaims } from "../../claims/outage/sits-out.ts";
import { publicationClaims } from "../../claims/revision/index.ts";
import { MANAGEMENT, refOf } from "../../kube/objects.ts";
import { holdsBefore } from "../../plan/earlier-steps.ts";
import { byCluster } from "../../plan/effects.ts";
import { revisionsBehind } from "../../plan/outages.ts";
import { revisionOf } from "../../plan/plan.ts";
import { defineStep, describeWrites } from "../model/step-kind.ts";
import { rolloutFields } from "./fields.ts";
import { gatedClaims } from "./gate.ts";
import { describeInterruption, interrupt, interruptionClaims } from "./interruption.ts";
import { planRollout } from "./plan.ts";
import { waitForGate, waitForMaxUpdate } from "./wait.ts";

/** Stored as a `wave` if it has a gate, and as a `partial-rollout` if Sveltos stops it part of the way. */
export const rollout = defineStep({
  fields: rolloutFields,
  storedAs: ["rollout", "wave", "partial-rollout"],
  plan: planRollout,
  writes: (step, plan) => [
    ...describeWrites("apply", revisionOf(plan, step.revision).objects.map(refOf), [MANAGEMENT]),
    ...(step.interruptedBy ? describeInterruption(step.interruptedBy) : []),
  ],
  async act(step, context) {
    const result = await context.publish(step);
    if (result !== "acted" || step.kind === "partial-rollout" || !step.interruptedBy) return result;
    return interrupt(step, step.interruptedBy, context);
  },
  async wait(step, context) {
    if (step.kind === "wave") return waitForGate(step, step.gate.pausesOn ? "shut" : "open", context);
    return step.kind === "partial-rollout" ? waitForMaxUpdate(step, context) : "acted";
  },
  claims(step, plan) {
    const revision = revisionOf(plan, step.revision);
    const before = Object.entries(holdsBefore(plan, step)).flatMap(([cluster, ids]) =>
      ids.some((id) => revisionOf(plan, id).record === revision.record) ? [cluster] : [],
    );
    return [
      ...publicationClaims(plan, step),
      selectsClaim(revision, step.selects, before, step.quietMs),
      ...(step.kind === "partial-rollout" ? [countClaim(step, revision)] : []),
      ...(step.kind !== "partial-rollout" && step.interruptedBy
        ? interruptionClaims(step, step.interruptedBy, plan)
        : []),
    ];
  },
  fleetClaims(step, effects, plan) {
    const sittingOut = effects.flatMap((effect) => sitsOutClaims(step, effect, revisionOf(plan, step.revision)));
    if (step.kind === "wave") return [...sittingOut, ...gatedClaims(step, effects, plan)];
    if (step.kind === "rollout") return [...sittingOut, ...effects.flatMap((effect) => clusterClaims(step, effect))];
    return byCluster(effects).flatMap((effect) =>
      effect.change === "undecided"
        ? [failsOrWaitsClaim(step, revisionOf(plan, step.revision), effect)]
        : clusterClaims(step, effect),
    );
  },
  expects(step, { cluster, change }) {
    if (step.kind === "wave" && step.gate.pausesOn?.clusters.includes(cluster)) return "fails";
    if (revisionsBehind(step, cluster).includes(step.revision)) return "sits out";
    return step.kind === "partial-rollout" && change === "undecided"
      ? `${step.count} of ${step.among.length} reached`
      : undefined;
  },
});
