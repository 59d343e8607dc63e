import type { ProfileFacts, SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { isSameObject, MANAGEMENT } from "../../kube/objects.ts";
import { holdsBefore, stepsBefore } from "../../plan/earlier-steps.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { deletionsOf, isStep, publicationsOf } from "../../plan/step-kinds.ts";
import { profileOf, updatesSummaries } from "../../sveltos/profile.ts";
import { namedClusters } from "../../sveltos/selection.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, namedFor, pending, satisfied } from "../claim.ts";
import { plannedSpec } from "../revision/applied.ts";
import { hasTaken } from "../revision/taken.ts";
import { registeredName } from "./authorship.ts";
import { summaryOf, withMessages } from "./provisioned.ts";

/** A profile's status may lag, so it may list the clusters `before` for a while, but never any other. */
export function selectsClaim(
  revision: Revision,
  clusters: string[],
  before: string[],
  quietMs: number,
  absent: string[] = [],
): Claim {
  return {
    name: "selects",
    says: `Sveltos matches ${revision.id} with the planned clusters, and with no other.`,
    expected: listed(clusters),
    standIns: ["heartbeat", "classification"],
    // That a profile matches nothing shows only with time.
    ...(clusters.length === 0 ? { quietMs } : {}),
    check(window) {
      const wanted = new Set(clusters.map((cluster) => registeredName(window, cluster)));
      const allowed = new Set([...wanted, ...before.map((cluster) => registeredName(window, cluster))]);
      for (const version of window.changes<ProfileFacts>(MANAGEMENT, revision.profile)) {
        const others = version.facts.selects.filter((name) => !allowed.has(name) && !absent.includes(name));
        if (others.length > 0) return broken(`it also matched ${listed(others)}`, version);
      }
      const profile = window.latest<ProfileFacts>(MANAGEMENT, revision.profile);
      if (!profile || profile.facts.spec !== plannedSpec(window, revision))
        return pending("the revision is not on the management cluster", profile);
      const { messages } = profile.facts;
      const selects = profile.facts.selects.filter((name) => wanted.has(name) || !absent.includes(name));
      const exact = selects.length === wanted.size && selects.every((name) => wanted.has(name));
      if (exact && mayBeStale(window, revision, clusters))
        return pending(
          withMessages("no ClusterSummary has taken this revision, so the match may be an earlier one's", messages),
          profile,
        );
      return exact
        ? satisfied(listed(clusters), profile)
        : pending(withMessages(`it matches ${listed(selects)}`, messages), profile);
    },
  };
}

/**
 * A profile's status does not say which spec it is about. Where a revision reaches no cluster, only its copy in a
 * ClusterSummary shows that Sveltos has read it at all.
 */
function mayBeStale(window: Window, revision: Revision, clusters: string[]): boolean {
  if (clusters.length === 0 || !updatesSummaries(profileOf(revision))) return false;
  return !clusters.some((cluster) =>
    hasTaken(window, revision, window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))),
  );
}

/** For any step but a rollout: one for each profile that it publishes, or that stays and gains or loses a cluster. */
export function reselectionClaims(plan: Plan, step: PlannedStep): Claim[] {
  const current = new Map<string, Revision>();
  for (const one of [...stepsBefore(plan.steps, step), step]) {
    for (const target of deletionsOf(one))
      for (const [record, { profile }] of current) if (isSameObject(profile, target)) current.delete(record);
    for (const revision of publicationsOf(one).map((published) => revisionOf(plan, published.revision)))
      current.set(revision.record, revision);
  }
  // Labels and selectors change one after the other, so for a moment a relabelled cluster may match anything.
  const between = isStep(step, "sync") ? step.labelChanges.map(({ cluster }) => cluster) : [];
  return plan.revisions.flatMap((revision) => {
    if (current.get(revision.record) !== revision) return [];
    const [before = [], after = []] = [holdsBefore(plan, step), step.holds].map((holds) =>
      Object.keys(holds).filter((cluster) => holds[cluster]?.some((id) => id.startsWith(`${revision.record}/`))),
    );
    const isPublished = publicationsOf(step).some((published) => published.revision === revision.id);
    if (String(before) === String(after) && !isPublished) return [];
    // Sveltos goes on listing a removed cluster that `clusterRefs` names.
    const named = plan.steps.some((one) => isStep(one, "sync")) ? namedClusters(profileOf(revision)) : [];
    return [namedFor(revision, selectsClaim(revision, after, [...before, ...between], step.quietMs ?? 0, named))];
  });
}
