import type { ProfileFacts, SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { holdsBefore, stepsBefore } from "../../plan/earlier-steps.ts";
import type { Plan, Revision } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isRollout, isStep } from "../../plan/step-kinds.ts";
import { profileOf, updatesSummaries } from "../../sveltos/profile.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, namedFor, pending, satisfied } from "../claim.ts";
import { plannedSpec } from "../revision/applied.ts";
import { registeredName } from "./authorship.ts";
import { summaryOf, withMessages } from "./provisioned.ts";

/** A profile's status may lag, so it may list the clusters `before` for a while, but never any other. */
export function selectsClaim(revision: Revision, clusters: string[], before: string[], quietMs: number): Claim {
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
        const others = version.facts.selects.filter((name) => !allowed.has(name));
        if (others.length > 0) return broken(`it also matched ${listed(others)}`, version);
      }
      const profile = window.latest<ProfileFacts>(MANAGEMENT, revision.profile);
      if (!profile || profile.facts.spec !== plannedSpec(window, revision))
        return pending("the revision is not on the management cluster", profile);
      const { selects, messages } = profile.facts;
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
  const spec = plannedSpec(window, revision);
  return !clusters.some(
    (cluster) => window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))?.facts.spec === spec,
  );
}

/** For a step that names no revision: one for each profile that stays, and gains or loses a cluster. */
export function reselectionClaims(plan: Plan, step: PlannedStep): Claim[] {
  const steps = [...stepsBefore(plan.steps, step), step];
  const wasDeleted = ({ id, profile }: Revision): boolean =>
    steps
      .slice(steps.findIndex((one) => isRollout(one) && one.revision === id))
      .some((one) => isStep(one, "delete") && one.target.kind === profile.kind && one.target.name === profile.name);
  return plan.revisions.flatMap((revision) => {
    const [before = [], after = []] = [holdsBefore(plan, step), step.holds].map((holds) =>
      Object.keys(holds).filter((cluster) => holds[cluster]?.includes(revision.id)),
    );
    if (String(before) === String(after) || (after.length === 0 && wasDeleted(revision))) return [];
    return [namedFor(revision, selectsClaim(revision, after, before, step.quietMs ?? 0))];
  });
}
