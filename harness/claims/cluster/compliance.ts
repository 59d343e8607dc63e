import type { SummaryFacts, WorkloadFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { ofRecord, revisionsOn } from "../../plan/deployed.ts";
import type { Plan, Revision } from "../../plan/plan.ts";
import type { Compliance, PlannedStep } from "../../plan/step.ts";
import { shown } from "../../util/words.ts";
import { allOf, type Claim, type Finding } from "../claim.ts";
import { workloadsOf } from "./available.ts";
import { healthOf } from "./healthy.ts";
import { summaryOf } from "./provisioned.ts";

export function complianceClaim(plan: Plan, step: PlannedStep, { cluster, record, is, because }: Compliance): Claim {
  const planned = plan.revisions.find(
    (one) => one.record === record && step.holds[cluster]?.includes(one.id),
  ) as Revision;
  // To be outranked is not to comply.
  const deployed = ofRecord(revisionsOn(plan, step, cluster), planned);
  const revision = deployed && !deployed.outranked ? deployed : planned;
  return {
    name: `compliance-${record}`,
    cluster,
    says: `${cluster} is ${inWords(is)} ${is === "pending" ? "for" : "with"} ${revision.id}.`,
    expected: because
      ? `${inWords(is)}, with ${shown(because)} in the reason`
      : "Provisioned, as planned and available",
    standIns: ["node-agent", "heartbeat"],
    check(window) {
      const { standing, reason } = complianceOf(window, cluster, revision);
      const asExpected = standing === is && reason.observed.includes(because ?? "");
      return {
        ...reason,
        state: asExpected ? "satisfied" : "pending",
        observed: `${inWords(standing)}: ${reason.observed}`,
      };
    },
  };
}

/** Not compliant takes a failure, or content that is wrong although Sveltos is done. All else short of health is pending. */
function complianceOf(
  window: Window,
  cluster: string,
  revision: Revision,
): { standing: Compliance["is"]; reason: Finding } {
  const { status, content } = healthOf(window, cluster, revision);
  if (status.state === "satisfied") {
    const standing = content.state === "satisfied" ? "compliant" : "not-compliant";
    return { standing, reason: allOf([{ ...status, observed: "Provisioned" }, content]) };
  }
  const summary = window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
  if (Object.values(summary?.facts.features ?? {}).some(({ failure }) => failure))
    return { standing: "not-compliant", reason: status };
  const ailing = workloadsOf(window, cluster, revision, window.to).some(
    (ref) => window.latest<WorkloadFacts>(cluster, ref)?.facts.problem,
  );
  return ailing
    ? { standing: "not-compliant", reason: allOf([status, content]) }
    : { standing: "pending", reason: status };
}

function inWords(standing: Compliance["is"]): string {
  return standing.replace("-", " ");
}
