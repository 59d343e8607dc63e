import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { ofRecord, releaseKey } from "../../plan/deployed.ts";
import { type Effect, touchedFeatures } from "../../plan/effects.ts";
import { describeOutage, outagesOn, revisionsBehind } from "../../plan/outages.ts";
import type { Revision } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isLostUpdate } from "../../sveltos/errors.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, pending, satisfied } from "../claim.ts";
import { releaseAbsent } from "../cluster/helm-release.ts";
import { provisioned, summaryOf, sveltosMessages } from "../cluster/provisioned.ts";
import { hasTaken } from "../revision/taken.ts";

/** For a cluster that an outage keeps from the revision that a step rolls out. A paused one is not even tried. */
export function sitsOutClaims(step: PlannedStep, { cluster, after }: Effect, revision: Revision): Claim[] {
  const had = ofRecord(after, revision);
  const isTried = revisionsBehind(step, cluster).includes(revision.id) && !step.paused?.includes(cluster);
  if (!isTried || touchedFeatures(had, revision).length === 0) return [];
  const held = new Set(after.flatMap(({ deploys }) => deploys.releases.map(releaseKey)));
  const newReleases = revision.deploys.releases.filter((release) => !held.has(releaseKey(release)));
  const claim: Claim = {
    name: "sits-out",
    cluster,
    says: `Sveltos reports that it cannot deploy ${revision.id} to ${cluster}, as ${listed(outagesOn(step, cluster).map(describeOutage))}.`,
    expected: "a failure in its ClusterSummary, and never Provisioned",
    standIns: ["heartbeat"],
    quietMs: step.quietMs ?? 0,
    check(window) {
      const versions = window.changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
      const done = versions.find(
        ({ seq }) => provisioned(window.upTo(seq), cluster, revision, had).state === "satisfied",
      );
      if (done) return broken("Sveltos reported it Provisioned", done);
      const failed = versions.findLast((one) => hasTaken(window, revision, one) && failuresIn(one).length > 0);
      if (!failed) return pending("Sveltos has reported no failure", versions.at(-1));
      return allOf([
        satisfied(`Sveltos says: ${listed(failuresIn(failed), "; ")}`, failed),
        ...newReleases.map((release) => releaseAbsent(window, cluster, release)),
      ]);
    },
  };
  return [claim];
}

function failuresIn({ facts }: Version<SummaryFacts>): string[] {
  return sveltosMessages(facts).filter((message) => !isLostUpdate(message));
}
