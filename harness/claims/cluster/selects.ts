import type { ProfileFacts, SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { valueAt } from "../../util/field-path.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";
import { plannedSpec } from "../revision/applied.ts";
import { registeredName, summaryOf, withMessages } from "./provisioned.ts";

/** A profile's status may lag, so it may list the clusters `before` for a while, but never any other. */
export function selectsClaim(revision: Revision, clusters: string[], before: string[], quietMs: number): Claim {
  return {
    name: "selects",
    says: `Sveltos matches ${revision.id} with the planned clusters, and with no other.`,
    expected: listed(clusters),
    standIns: ["heartbeat", "classification"],
    reads: [MANAGEMENT],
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
 * ClusterSummary shows that Sveltos has read it at all. Sveltos makes no such copy of a one-time or paused profile.
 */
function mayBeStale(window: Window, revision: Revision, clusters: string[]): boolean {
  const profile = profileOf(revision);
  const isPaused = profile?.metadata.annotations?.["profile.projectsveltos.io/paused"] !== undefined;
  if (clusters.length === 0 || isPaused || valueAt(profile, "spec.syncMode") === "OneTime") return false;
  const spec = plannedSpec(window, revision);
  return !clusters.some(
    (cluster) => window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))?.facts.spec === spec,
  );
}
