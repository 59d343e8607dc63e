import { MANAGEMENT } from "../../kube/objects.ts";
import type { DriftStep, Plan, Revision } from "../../plan/plan.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim } from "../claim.ts";
import { available } from "../cluster/available.ts";
import { bystanderClaims, revisionsAround } from "../cluster/index.ts";
import { provisioned } from "../cluster/provisioned.ts";
import { untouchedClaim } from "../cluster/untouched.ts";
import { ignoredClaim } from "./ignored.ts";
import { landedClaim } from "./landed.ts";
import { reported, reportedClaim } from "./reported.ts";
import { restoredClaim } from "./restored.ts";

export function driftClaims(plan: Plan, step: DriftStep): Claim[] {
  return Object.keys(step.holds).flatMap((cluster) => {
    if (!step.clusters.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);
    const held = revisionsAround(plan, step, cluster).after;
    if (step.ignored)
      return [landedClaim(step, cluster), ignoredClaim(step, cluster, held), untouchedClaim(cluster, step.quietMs)];
    return [
      landedClaim(step, cluster),
      reportedClaim(step, cluster, held),
      restoredClaim(step, cluster, held),
      recoveredClaim(step, cluster, held),
    ];
  });
}

/** The repair is a whole redeploy, which must end well before the next step begins. */
function recoveredClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
  return {
    name: "recovered",
    cluster,
    says: `After the repair, ${cluster} is Provisioned and healthy again.`,
    expected: `${listed(held.map(({ id }) => id))} Provisioned, as planned and available`,
    standIns: ["node-agent", "drift-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check(window) {
      const report = reported(window, step, cluster, held);
      if (report.state !== "satisfied") return { ...report, state: "pending", observed: "no repair was begun" };
      return allOf(
        held.flatMap((revision) => [
          provisioned(window, cluster, revision, revision),
          available(window, cluster, revision),
        ]),
      );
    },
  };
}
