import { describeRef } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { sameJson } from "../../util/json.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";
import { describeFields } from "../cluster/objects.ts";
import { landingOf } from "./landed.ts";
import { flagsAfterLanding } from "./reported.ts";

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
      return satisfied(`${set ? describeFields(set, drifted.fields) : "absent"} throughout, and no report`, drifted);
    },
  };
}
