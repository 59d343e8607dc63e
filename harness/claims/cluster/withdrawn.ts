import type { SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT, objectKey } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { workloadsOf } from "./available.ts";
import { releaseAbsent, releaseName } from "./helm-release.ts";
import { isWithdrawn, objectAbsent } from "./objects.ts";
import { summaryOf, sveltosMessages, withMessages } from "./provisioned.ts";

/** `kept` are the revisions that stay, and may deploy some of the same things. */
export function withdrawnClaim(cluster: string, lost: Revision[], kept: Revision[]): Claim {
  const keptNames = new Set(
    kept.flatMap(({ deploys }) => [...deploys.releases.map(releaseName), ...deploys.objects.map(objectKey)]),
  );
  const releases = lost
    .flatMap(({ deploys }) => deploys.releases)
    .filter((release) => !keptNames.has(releaseName(release)));
  const objects = lost
    .flatMap(({ deploys }) => deploys.objects)
    .filter((ref) => isWithdrawn(ref) && !keptNames.has(objectKey(ref)));
  return {
    name: "withdrawn",
    cluster,
    says: `Sveltos removes ${listed(lost.map(({ record }) => record))} from ${cluster}.`,
    expected: `no ${listed(["ClusterSummary", "workload", ...releases.map(releaseName), ...objects.map(describeRef)], ", no ")}`,
    standIns: ["heartbeat"],
    check(window) {
      const keptWorkloads = new Set(
        kept.flatMap((revision) => workloadsOf(window, cluster, revision, window.to)).map(objectKey),
      );
      const workloads = lost
        .flatMap((revision) => workloadsOf(window, cluster, revision, window.from))
        .filter((ref) => !keptWorkloads.has(objectKey(ref)));
      return allOf([
        ...lost.map((revision) => summaryGone(window, cluster, revision)),
        ...releases.map((release) => releaseAbsent(window, cluster, release)),
        ...[...objects, ...workloads].map((ref) => objectAbsent(window, cluster, ref)),
      ]);
    },
  };
}

function summaryGone(window: Window, cluster: string, revision: Revision): Finding {
  const last = window.changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision)).at(-1);
  if (last?.change === "deleted") return satisfied(`the ClusterSummary of ${revision.record} was deleted`, last);
  return pending(
    withMessages(`the ClusterSummary of ${revision.record} was not deleted`, last ? sveltosMessages(last.facts) : []),
    last,
  );
}
