import type { Version, WorkloadFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, isKind, isWorkload, POD } from "../../kube/objects.ts";
import type { DeployedRevision } from "../../plan/deployed.ts";
import { broken, type Finding } from "../claim.ts";
import { deployedObjects } from "./deployed-objects.ts";

/** How long a workload is watched once it is available, and once it is so again. */
const WATCH_MS = { first: 12_000, again: 30_000 };

/**
 * With no readiness probe, a pod that crash-loops is ready between its crashes. So where images run, `finding` stands only
 * once the workloads have stayed up for a while. Each pod may crash once, as when it starts before what it needs.
 */
export function onceSteady(window: Window, cluster: string, revision: DeployedRevision, finding: Finding): Finding {
  const { history } = window;
  if (!history.hasDeployedObjects || history.stoodIn("node-agent") || finding.state === "broken") return finding;
  const ends: number[] = [];
  for (const ref of deployedObjects(window, cluster, revision)) {
    if (ref.role === "hook" || !(isWorkload(ref) || isKind(ref, POD))) continue;
    const latest = window.latest<WorkloadFacts>(ref.site, ref);
    const versions = window
      .changes<WorkloadFacts>(ref.site, ref)
      .filter(({ uid, generation }) => uid === latest?.uid && generation === latest.generation);
    const turns = versions.filter((version, index) => isUp(version) !== isUp(versions[index - 1]));
    const lapses = turns.filter((version) => !isUp(version));
    if (lapses.length > (latest?.facts?.wanted ?? 1) + 1)
      return broken(
        `${describeRef(ref)} lost a pod ${lapses.length} times after it was available, as in a crash loop`,
        ...lapses,
      );
    const up = turns.findLast(isUp);
    if (up) ends.push(up.t + (lapses.length > 0 ? WATCH_MS.again : WATCH_MS.first));
  }
  return { ...finding, quietUntil: Math.max(finding.quietUntil ?? 0, ...ends) };
}

function isUp(version: Version<WorkloadFacts> | undefined): boolean {
  if (!version || !isWorkload(version)) return version?.deployed?.progress?.state === "ready";
  return version.facts.current && version.facts.available >= version.facts.wanted;
}
