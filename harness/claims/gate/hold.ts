import type { SummaryFacts } from "../../evidence/facts.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { type Plan, type PlannedStep, revisionOf } from "../../plan/plan.ts";
import type { HoldStep } from "../../scenario/plan-waves.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, pending, satisfied } from "../claim.ts";
import { holdsExactly } from "../cluster/checkpoint.ts";
import { summaryOf } from "../cluster/provisioned.ts";
import { untouched } from "../cluster/untouched.ts";
import { plannedSpec } from "../revision/applied.ts";

export function holdDeclaredClaim(step: HoldStep): Claim {
  const done = step.kind === "hold" ? "placed" : "lifted";
  return {
    name: done,
    says: `A hold on ${listed(step.clusters)} is ${done}, by a declared team.`,
    expected: `${done} by ${step.by}`,
    standIns: [],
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

export function heldClaim(plan: Plan, step: PlannedStep, cluster: string, hold: HoldStep): Claim {
  const revisions = (hold.holds[cluster] ?? []).map((id) => revisionOf(plan, id));
  const ids = revisions.length > 0 ? listed(revisions.map(({ id }) => id)) : "no revision";
  // Repairing drift keeps a cluster on its revision, so a hold allows it.
  const repaired = step.kind === "drift" && step.clusters.includes(cluster);
  return {
    name: "held",
    cluster,
    says: `${cluster} is held at ${ids}.`,
    expected: `${ids} throughout${repaired ? "" : ", and no write by Sveltos"}`,
    standIns: ["node-agent", "heartbeat"],
    reads: [cluster, MANAGEMENT],
    check(window) {
      for (const revision of revisions) {
        const moved = window
          .changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))
          .find(({ facts }) => facts.spec !== plannedSpec(window, revision));
        if (moved) return broken(`its ClusterSummary left ${revision.id}`, moved);
      }
      return allOf([holdsExactly(plan, window, cluster, revisions), ...(repaired ? [] : [untouched(window, cluster)])]);
    },
  };
}
