import type { SummaryFacts } from "../../evidence/facts.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { revisionsOn } from "../../plan/deployed.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Plan } from "../../plan/plan.ts";
import type { HoldStep } from "../../plan/step-kinds.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim } from "../claim.ts";
import { hasExactly } from "../cluster/checkpoint.ts";
import { summaryOf } from "../cluster/provisioned.ts";
import { untouched } from "../cluster/untouched.ts";
import { hasTaken } from "../revision/taken.ts";

export function heldClaim(plan: Plan, { cluster, change }: Effect, hold: HoldStep): Claim {
  const revisions = revisionsOn(plan, hold, cluster);
  const ids = revisions.length > 0 ? listed(revisions.map(({ id }) => id)) : "no revision";
  // Repairing drift keeps a cluster on its revision, so a hold allows it.
  const repaired = change === "drifted";
  return {
    name: "held",
    cluster,
    says: `${cluster} is held at ${ids}.`,
    expected: `${ids} throughout${repaired ? "" : ", and no write by Sveltos"}`,
    standIns: ["node-agent", "heartbeat"],
    check(window) {
      for (const revision of revisions) {
        const moved = window
          .changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))
          .find((version) => !hasTaken(window, revision, version));
        if (moved) return broken(`its ClusterSummary left ${revision.id}`, moved);
      }
      return allOf([hasExactly(plan, window, cluster, revisions), ...(repaired ? [] : [untouched(window, cluster)])]);
    },
  };
}
