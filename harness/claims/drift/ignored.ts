import type { Version, WorkloadFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { DRIFT_AGENT } from "../../sveltos/names.ts";
import { sameJson } from "../../util/json.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";
import { describeFields } from "../cluster/objects.ts";
import { landingOf } from "./landed.ts";
import { flagsAfterLanding, hasBaseline } from "./reported.ts";

/** For a drift that the profile tells Sveltos to leave alone. */
export function ignoredClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
  const { set, target, quietMs } = step;
  return {
    name: "ignored",
    cluster,
    says: `The change to ${describeRef(target)} on ${cluster} is neither reported nor undone.`,
    expected: `${set ? describeFields(set, set) : "its absence"}, and no report, for at least ${quietMs / 1000} s`,
    standIns: ["drift-agent"],
    quietMs,
    check(window) {
      const drifted = landingOf(window, step, cluster)?.after;
      if (!drifted) return pending("no drift landed, so none was ignored");
      const [report] = flagsAfterLanding(window, step, cluster, held);
      if (report) return broken("the drift was reported", drifted, report.flag);
      const undone = window
        .changes(cluster, target)
        .filter(({ seq }) => seq > drifted.seq)
        .find(
          ({ change, fields }) =>
            !set ||
            change === "deleted" ||
            Object.keys(set).some((path) => !sameJson(fields[path], drifted.fields[path])),
        );
      if (undone) return broken("the drift was undone", drifted, undone);
      const stayed = `${set ? describeFields(set, drifted.fields) : "absent"} throughout, and no report`;
      const detecting = held.filter(({ deploys }) => deploys.detectsDrift);
      if (detecting.length === 0) return satisfied(`${stayed}; no profile there has drift detection`, drifted);
      if (!detecting.every((revision) => hasBaseline(window, step, cluster, revision, drifted.seq)))
        return pending("no report, but the drift agent had published no baseline when the drift landed", drifted);
      const down = agentDown(window, cluster);
      return down ? pending(`no report, but ${describeRef(down)} is not available`, down) : satisfied(stayed, drifted);
    },
  };
}

/** A baseline outlasts its agent. Beside a stand-in, the Deployment is there and runs nothing. */
function agentDown(window: Window, cluster: string): Version | undefined {
  if (window.history.stoodIn("drift-agent")) return undefined;
  const last = window.versions<WorkloadFacts>(cluster, DRIFT_AGENT).findLast(({ seq }) => seq <= window.to);
  return last?.change === "deleted" || last?.facts.available === 0 ? last : undefined;
}
