import type { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT, type ObjectRef, objectKey, WORKLOADS } from "../../kube/objects.ts";
import type { DeployedRevision } from "../../plan/deployed.ts";
import type { Revision } from "../../plan/plan.ts";
import { PERMANENT_AFTER_MS } from "../../sveltos/errors.ts";
import { isBookkeeping } from "../../sveltos/ownership.ts";
import type { SummaryFacts } from "../../sveltos/status.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { deploysWith } from "./authorship.ts";
import { deployedObjects, mustExist } from "./deployed-objects.ts";
import { releaseAsPlanned } from "./helm-release.ts";
import { isWithdrawn, objectAbsent, objectsAsPlanned } from "./objects.ts";
import { provisioned, summaryOf } from "./provisioned.ts";
import { asRendered } from "./rendered.ts";

/** Its releases are as planned, and something was deployed, all of which is as it was rendered. */
export function hasContent(window: Window, cluster: string, revision: DeployedRevision): Finding {
  const { features, releases, unlisted, managementOnly } = revision.deploys;
  if (Object.keys(features).length === 0) return satisfied("it has nothing of its own to deploy");
  const planned = [
    ...releases.map((release) => releaseAsPlanned(window, cluster, release)),
    ...objectsAsPlanned(window, cluster, revision),
  ];
  if (planned.some(({ state }) => state !== "satisfied")) return allOf(planned);
  const objects = deployedObjects(window, cluster, revision);
  // A chart whose values switch everything off may still have a test, or a hook that deletes itself.
  if (objects.some((ref) => mustExist(window, ref) || window.latest(ref.site, ref)))
    return allOf([
      ...planned,
      ...objects.filter((ref) => mustExist(window, ref)).map((ref) => asRendered(window, ref, revision)),
    ]);
  if (revision.outranked) return satisfied("a profile with a lower tier has taken all of it over");
  if (window.history.hasDeployedObjects && (unlisted || releases.length > 0))
    return nothingDeployed(window, cluster, revision);
  return planned.length > 0 ? allOf(planned) : sveltosWrote(window, managementOnly ? MANAGEMENT : cluster);
}

/** Once Sveltos calls it Provisioned, nothing more will come. */
function nothingDeployed(window: Window, cluster: string, revision: Revision): Finding {
  const summary = window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
  const isDone =
    summary && window.contains(summary) && provisioned(window, cluster, revision, revision).state === "satisfied";
  const finding = pending("nothing was deployed: its charts, templates and references leave no object here", summary);
  return { ...finding, finalAt: isDone ? summary.t + PERMANENT_AFTER_MS : undefined };
}

/** Where there is nothing to list, as when a profile only uninstalls, Sveltos must at least have been seen to write. */
function sveltosWrote(window: Window, cluster: string): Finding {
  const shownBy = window.audited(cluster)
    ? window.history
        .cluster(cluster)
        .writes.find(
          (write) =>
            deploysWith(window, write) &&
            write.code < 300 &&
            write.seq <= window.to &&
            !(cluster === MANAGEMENT && isBookkeeping(write)),
        )
    : window.watching(cluster, WORKLOADS[0] as ObjectRef);
  return shownBy ? satisfied("deployed", shownBy) : pending("nothing was deployed");
}

export function resourcesClaim(cluster: string, revision: Revision, replaced: Revision | undefined): Claim {
  const { objects } = revision.deploys;
  const dropped = revision.deploys.unlisted
    ? []
    : (replaced?.deploys.objects ?? []).filter((old) => !objects.some((kept) => objectKey(kept) === objectKey(old)));
  const withoutCharts = { ...revision, deploys: { ...revision.deploys, releases: [] } };
  return {
    name: "resources",
    cluster,
    says: `${cluster} has the objects of ${revision.id}.`,
    expected: listed([
      ...objects.map(describeRef),
      ...(revision.deploys.unlisted ? ["all that Sveltos lists for it"] : []),
      ...dropped.filter(isWithdrawn).map((ref) => `no ${describeRef(ref)}`),
    ]),
    check: (window) =>
      allOf([
        ...(objects.length > 0 || revision.deploys.unlisted ? [hasContent(window, cluster, withoutCharts)] : []),
        ...dropped.filter(isWithdrawn).map((ref) => objectAbsent(window, cluster, ref)),
      ]),
  };
}
