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
export function sitsOutClaims(step: PlannedStep, { cluster, after, outage }: Effect, revision: Revision): Claim[] {
  const had = ofRecord(after, revision);
  const isTried = revisionsBehind(step, cluster).includes(revision.id) && !step.paused?.includes(cluster);
  if (!isTried || touchedFeatures(had, revision).length === 0) return [];
  const held = new Set(after.flatMap(({ deploys }) => deploys.releases.map(releaseKey)));
  const newReleases = revision.deploys.releases.filter((release) => !held.has(releaseKey(release)));
  const claim: Claim = {
    name: "sits-out",
    cluster,
    says: `Sveltos does not report ${revision.id} deployed to ${cluster}, as ${listed(outagesOn(step, cluster).map(describeOutage))}.`,
    expected: "never Provisioned, and no new release",
    standIns: ["heartbeat"],
    quietMs: step.quietMs ?? 0,
    check(window) {
      const versions = window.changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
      const done = versions.find(
        ({ seq }) => provisioned(window.upTo(seq), cluster, revision, had).state === "satisfied",
      );
      if (done) return broken("Sveltos reported it Provisioned", done);
      const taken = versions.filter((one) => hasTaken(window, revision, one));
      const failed = taken.findLast((one) => failuresIn(one).length > 0);
      // It may stay Provisioning on a cluster that it cannot reach, but a chart that it cannot pull is a failure.
      if (!failed && taken.length > 0 && outage !== "out")
        return pending("Sveltos has reported no failure", taken.at(-1));
      return allOf([
        failed
          ? satisfied(`Sveltos says: ${listed(failuresIn(failed), "; ")}`, failed)
          : satisfied("Sveltos has not reported it Provisioned", versions.at(-1)),
        ...newReleases.map((release) => releaseAbsent(window, cluster, release)),
      ]);
    },
  };
  return [claim];
}

function failuresIn({ facts }: Version<SummaryFacts>): string[] {
  return sveltosMessages(facts).filter((message) => !isLostUpdate(message));
}
