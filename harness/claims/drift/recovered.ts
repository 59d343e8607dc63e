import { MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/revision.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim } from "../claim.ts";
import { healthy } from "../cluster/healthy.ts";
import { reported } from "./reported.ts";

/** The repair is a whole redeploy, which must end well before the next step begins. */
export function repairedClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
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
      return allOf(held.map((revision) => healthy(window, cluster, revision)));
    },
  };
}
