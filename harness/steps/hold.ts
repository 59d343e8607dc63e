import { broken, type Claim, pending, satisfied } from "../claims/claim.ts";
import { stillUntouchedClaim } from "../claims/cluster/untouched.ts";
import { unlessFailed } from "../claims/gate/failed-targets.ts";
import { holdsInForce } from "../plan/earlier-steps.ts";
import { byCluster } from "../plan/effects.ts";
import type { HoldStep } from "../plan/step-kinds.ts";
import { listed } from "../util/words.ts";
import { someClusters, text } from "./fields/common.ts";
import { stepFields } from "./fields/step.ts";
import type { Own, StepKind } from "./model/step-kind.ts";

const holdFields = stepFields.extend({
  clusters: someClusters,
  by: text.describe("Declared, not authenticated"),
  reason: text.optional(),
});

export const hold = holdStep("hold");
export const liftHold = holdStep("lift-hold");

function holdStep(kind: HoldStep["kind"]): StepKind<typeof holdFields, Own<HoldStep>> {
  return {
    fields: holdFields,
    plan({ by, reason, ...input }, planner, at) {
      const place = [...at, "clusters"];
      const clusters = planner.clustersNamed(input.clusters, place);
      const inForce = holdsInForce(planner.steps);
      for (const cluster of clusters) {
        const hold = inForce.get(cluster);
        if (kind === "hold" && hold) planner.refuse(place, `"${cluster}" is already held, by step "${hold.name}"`);
        if (kind === "lift-hold" && !hold) planner.refuse(place, `"${cluster}" is not held`);
      }
      return { kind, clusters, by, reason };
    },
    writes: () => [],
    async act({ clusters, by, reason }, context) {
      context.record(kind, { clusters, by, reason });
      return "acted";
    },
    claims: (step) => [declaredClaim(step)],
    fleetClaims: (_, effects) =>
      byCluster(effects).flatMap((effect) => unlessFailed(effect, [stillUntouchedClaim(effect.cluster)])),
  };
}

function declaredClaim(step: HoldStep): Claim {
  const done = step.kind === "hold" ? "placed" : "lifted";
  return {
    name: done,
    says: `A hold on ${listed(step.clusters)} is ${done}, by a declared team.`,
    expected: `${done} by ${step.by}`,
    reads: [],
    check(window) {
      const action = window.action(step.kind);
      if (!action) return pending("nothing was recorded");
      return (action.data.by === step.by ? satisfied : broken)(
        `${done} by ${action.data.by}${action.data.reason ? `: ${action.data.reason}` : ""}`,
        action,
      );
    },
  };
}
