import type { RecordOf } from "../../evidence/entries.ts";
import type { ProfileFacts, SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import type { DeployedRevision } from "../../plan/deployed.ts";
import { touchedFeatures } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import { isConflict, isPermanentError, PERMANENT_AFTER_MS } from "../../sveltos/errors.ts";
import { clusterSummaryRef } from "../../sveltos/names.ts";
import type { Feature } from "../../sveltos/profile.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { sameJson } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import { type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { hasTaken, steadySpec } from "../revision/taken.ts";
import { deploysWith } from "./authorship.ts";

export function provisionedClaim(cluster: string, revision: Revision, replaced: Revision | undefined): Claim {
  const features = Object.keys(revision.deploys.features).sort().join(" and ");
  return {
    name: "provisioned",
    cluster,
    says: `Sveltos reports ${features} Provisioned on ${cluster}, for ${revision.id}.`,
    expected: `${features} Provisioned, with this revision's spec and a hash that is not an earlier one's`,
    standIns: ["heartbeat"],
    check: (window) => provisioned(window, cluster, revision, replaced),
  };
}

/**
 * A summary has no observedGeneration, and keeps its old `Provisioned` for a while after it takes a new spec.
 * So each feature that differs from `replaced` must have a new hash. Pass the revision itself to ask for no change.
 */
export function provisioned(
  window: Window,
  cluster: string,
  revision: DeployedRevision,
  replaced: Revision | undefined,
): Finding {
  const ref = summaryOf(window, cluster, revision);
  const summary = window.latest<SummaryFacts>(MANAGEMENT, ref);
  if (!summary) {
    const profile = window.latest<ProfileFacts>(MANAGEMENT, revision.profile);
    return pending(withMessages("there is no ClusterSummary", profile?.facts.messages ?? []), profile);
  }
  const { facts } = summary;
  if (revision.previewed) return satisfied("a later revision is a dry run", summary);
  if (revision.overtaken) return satisfied("an outage keeps a later revision from it", summary);
  const notYet = (state: string): Finding => {
    const logged = loggedErrors(window, ref);
    const messages = [...new Set([...sveltosMessages(facts), ...logged.slice(-1).map(({ message }) => message)])];
    // A second line shows that a retry met the error again.
    const since = permanentSince(window, ref) ?? (logged.length > 1 ? logged[0]?.t : undefined);
    return {
      ...pending(withMessages(state, messages), summary, logged.at(-1)),
      finalAt: since && since + PERMANENT_AFTER_MS,
    };
  };
  const isTaken = (version: Version<SummaryFacts>): boolean => hasTaken(window, revision, version);
  if (summary.deleting) return notYet("the ClusterSummary is being deleted");
  if (!isTaken(summary)) return notYet("the ClusterSummary has another revision's spec");
  if (facts.suspended) return notYet("reconciliation is suspended");

  // With no new hash to wait for, an error in working it out shows only in the log.
  if (revision.mayBeIdle && loggedErrors(window, ref).length > 0) return notYet("Sveltos cannot read the revision");

  const touched = touchedFeatures(replaced, revision);
  const features = Object.keys(revision.deploys.features).sort() as Feature[];
  for (const feature of features) {
    const { status = "not begun", hash, failure } = facts.features[feature] ?? {};
    // The profile that loses a conflict goes on reporting it.
    if (revision.outranked?.includes(feature) && (!failure || isConflict(failure))) continue;
    if (status !== "Provisioned" || !hash) return notYet(`${feature} is ${status}`);
    if (!touched.includes(feature)) continue;
    const specChanged = replaced?.deploys.features[feature]?.spec !== revision.deploys.features[feature]?.spec;
    const lastProvisioned = (): Version<SummaryFacts> | undefined =>
      window
        .versions<SummaryFacts>(MANAGEMENT, ref)
        .findLast(
          (one) =>
            one.seq <= window.from && one.uid === summary.uid && one.facts.features[feature]?.status === "Provisioned",
        );
    const earlier = [
      revision.overdue ? lastProvisioned() : window.atStart<SummaryFacts>(MANAGEMENT, ref),
      ...(specChanged ? window.changes<SummaryFacts>(MANAGEMENT, ref).filter((one) => !isTaken(one)) : []),
    ];
    if (earlier.some((one) => one?.facts.features[feature]?.hash === hash))
      return notYet(`${feature} is Provisioned, but with the hash of an earlier revision`);
  }
  // This also shows that the audit log knows Sveltos's identity, on which every "untouched" rests.
  const write = window
    .writes(cluster, revision.mayBeIdle && replaced ? 0 : undefined)
    .find((one) => one.code < 300 && deploysWith(window, one));
  if (
    touched.length > 0 &&
    window.audited(cluster) &&
    !write &&
    !revision.deploys.managementOnly &&
    !revision.outranked
  )
    return notYet("Provisioned, but Sveltos's identity wrote nothing there");
  const took = window.changes<SummaryFacts>(MANAGEMENT, ref).find(isTaken);
  const mayLag = revision.mayBeIdle && replaced !== revision && touched.length < features.length;
  const finding = satisfied(
    features
      .map((feature) =>
        revision.outranked?.includes(feature)
          ? `${feature} outranked`
          : `${feature} Provisioned, hash ${facts.features[feature]?.hash}`,
      )
      .join("; "),
    summary,
  );
  return mayLag && took ? { ...finding, quietUntil: took.t + SVELTOS.quietMs.usual } : finding;
}

export function summaryOf(window: Window, cluster: string, { profile }: Revision): ObjectRef {
  return clusterSummaryRef(profile, window.registration(cluster));
}

export function sveltosMessages({ features, messages }: Version<SummaryFacts>["facts"]): string[] {
  return [...new Set([...Object.values(features).flatMap(({ failure }) => failure ?? []), ...messages])];
}

/** Adds Sveltos's own words. */
export function withMessages(state: string, messages: string[]): string {
  return messages.length === 0 ? state : `${state}; Sveltos says: ${listed(messages, "; ")}`;
}

/** Since when the status has shown an error that no retry gets past. One from before the step may be stale. */
function permanentSince(window: Window, summary: ObjectRef): number | undefined {
  const errorsOf = (version: Version<SummaryFacts> | undefined): string[] =>
    version ? sveltosMessages(version.facts).filter(isPermanentError) : [];
  const stale = errorsOf(window.atStart<SummaryFacts>(MANAGEMENT, summary));
  const versions = window.changes<SummaryFacts>(MANAGEMENT, summary);
  const first =
    versions[versions.findLastIndex((version) => errorsOf(version).every((error) => stale.includes(error))) + 1];
  return first?.t;
}

/** Those of this step that came after the status last moved on. */
function loggedErrors(window: Window, ref: ObjectRef): RecordOf<"controller-error">[] {
  const errors = window.history
    .of("controller-error")
    .filter((error) => error.summary === `${ref.namespace}/${ref.name}` && window.contains(error));
  if (errors.length === 0) return [];
  const moved = window
    .versions<SummaryFacts>(MANAGEMENT, ref)
    .findLast(
      ({ seq, facts }, index, all) =>
        seq <= window.to &&
        !sameJson(
          [steadySpec(facts), facts.features],
          [steadySpec(all[index - 1]?.facts), all[index - 1]?.facts.features],
        ),
    );
  return errors.filter(({ seq }) => seq > (moved?.seq ?? 0));
}
