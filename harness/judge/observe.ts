import { available } from "../claims/cluster/available.ts";
import { hasContent } from "../claims/cluster/content.ts";
import { newestRelease } from "../claims/cluster/helm-release.ts";
import { summaryOf } from "../claims/cluster/provisioned.ts";
import { hasTaken } from "../claims/revision/taken.ts";
import type { ReleaseFacts, SummaryFacts } from "../evidence/facts.ts";
import type { Window } from "../evidence/window.ts";
import { describeRef, HELM_RELEASE, MANAGEMENT } from "../kube/objects.ts";
import type { Plan, Revision } from "../plan/plan.ts";
import type { CheckpointStep } from "../plan/step-kinds.ts";
import type { Json } from "../util/json.ts";
import { shown } from "../util/words.ts";

/** What the evidence shows on a cluster at a window's end. The plan lends only the names of revisions. */
export function observe(plan: Plan, window: Window, cluster: string, checkpoint?: CheckpointStep): string {
  if (!window.watching(cluster, HELM_RELEASE)) return "not observed";
  const seen = revisionsSeen(plan, window, cluster);
  const states = seen.map(({ record, revision, status }) => {
    if (!revision) return `an unknown revision of ${record}, ${status}`;
    const name = seen.length > 1 ? revision.id : revision.name;
    if (!isThere(window, cluster, revision)) return `${name}, ${status}, but with other content`;
    return `${name}, ${status}${available(window, cluster, revision).state === "satisfied" ? "" : ", not available"}`;
  });
  return [
    ...(states.length > 0 ? states : ["no revision"]),
    ...(checkpoint ? valuesSeen(window, cluster, checkpoint) : []),
  ].join("; ");
}

/** For each record with a ClusterSummary on the cluster, the delivered revision whose spec it has. */
function revisionsSeen(
  plan: Plan,
  window: Window,
  cluster: string,
): { record: string; revision: Revision | undefined; status: string }[] {
  const delivered = new Set(
    window.history.all("delivered").flatMap(({ seq, data }) => (seq <= window.to ? [data.revision] : [])),
  );
  return plan.records.flatMap(({ name: record }) => {
    const revisions = plan.revisions.filter((revision) => revision.record === record);
    const summary = revisions[0] && window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revisions[0]));
    if (!summary) return [];
    // Revisions share a spec when one returns to another, or only a ConfigMap differs.
    const candidates = revisions.filter(
      (revision) => delivered.has(revision.id) && hasTaken(window, revision, summary),
    );
    const statuses = new Set(Object.values(summary.facts.features).map(({ status }) => status));
    const revision = candidates.findLast((one) => isThere(window, cluster, one)) ?? candidates.at(-1);
    return [{ record, revision, status: [...statuses].sort().join(" and ") || "not begun" }];
  });
}

function isThere(window: Window, cluster: string, revision: Revision): boolean {
  return hasContent(window, cluster, revision).state === "satisfied";
}

function valuesSeen(window: Window, cluster: string, { value: path, values, seenIn }: CheckpointStep): string[] {
  if (path === undefined) return [];
  const planned = Object.hasOwn(values, cluster) ? values[cluster]?.release : undefined;
  const stray = (): Json | undefined =>
    window.all<ReleaseFacts>(cluster, HELM_RELEASE).findLast(({ facts }) => Object.hasOwn(facts.values, path))?.facts
      .values[path];
  const value = planned ? newestRelease(window, cluster, planned)?.facts.values[path] : stray();
  const live = seenIn && window.latest(cluster, seenIn)?.fields[seenIn.field];
  // The live field is told only where it says something else.
  return [
    `${path}=${shown(value)}`,
    ...(seenIn && shown(live) !== shown(value) ? [`${describeRef(seenIn)} has ${seenIn.field}=${shown(live)}`] : []),
  ];
}
