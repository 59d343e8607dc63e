import type { SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT } from "../../kube/objects.ts";
import { withoutContentOf } from "../../plan/deployed.ts";
import type { Revision } from "../../plan/plan.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { deployedKey, deployedObjects } from "./deployed-objects.ts";
import { releaseAbsent, releaseName } from "./helm-release.ts";
import { isWithdrawn, objectAbsent } from "./objects.ts";
import { summaryOf, sveltosMessages, withMessages } from "./provisioned.ts";

/** `kept` are the revisions that stay, and may deploy some of the same things. */
export function withdrawnClaim(cluster: string, lost: Revision[], kept: Revision[]): Claim {
  const releases = lost.flatMap((revision) => withoutContentOf(revision, kept).deploys.releases);
  const objects = lost.flatMap((revision) => withoutContentOf(revision, kept).deploys.objects).filter(isWithdrawn);
  return {
    name: "withdrawn",
    cluster,
    says: `Sveltos removes ${listed(lost.map(({ record }) => record))} from ${cluster}.`,
    expected: `no ${listed(["ClusterSummary", "object of it that Helm is not told to keep", ...releases.map(releaseName), ...objects.map(describeRef)], ", no ")}`,
    standIns: ["heartbeat"],
    check(window) {
      const stays = new Set(
        kept.flatMap((revision) => deployedObjects(window, cluster, revision)).map((ref) => deployedKey(window, ref)),
      );
      const had = lost.flatMap((revision) =>
        deployedObjects(window, cluster, withoutContentOf(revision, kept), window.from),
      );
      const going = had.filter((ref) => !ref.role && isWithdrawn(ref) && !stays.has(deployedKey(window, ref)));
      return allOf([
        ...lost.map((revision) => summaryGone(window, cluster, revision)),
        ...releases.map((release) => releaseAbsent(window, cluster, release)),
        ...going.map((ref) => objectAbsent(window, ref.site, ref)),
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
