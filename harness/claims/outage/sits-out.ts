import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { ofRecord, releaseKey } from "../../plan/deployed.ts";
import { type Effect, touchedFeatures } from "../../plan/effects.ts";
import { describeOutage, outagesOn, revisionsBehind } from "../../plan/outages.ts";
import type { Revision } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { isLostUpdate } from "../../sveltos/errors.ts";
import type { Feature } from "../../sveltos/profile.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, pending, satisfied } from "../claim.ts";
import { releaseAbsent } from "../cluster/helm-release.ts";
import { summaryOf, sveltosMessages } from "../cluster/provisioned.ts";
import { hasTaken } from "../revision/taken.ts";

/** For a cluster that an outage keeps from the revision that a step rolls out. A paused one is not even tried. */
export function sitsOutClaims(step: PlannedStep, { cluster, after, outage }: Effect, revision: Revision): Claim[] {
  const had = ofRecord(after, revision);
  const isTried = revisionsBehind(step, cluster).includes(revision.id) && !step.paused?.includes(cluster);
  const touched = touchedFeatures(had, revision);
  if (!isTried || touched.length === 0) return [];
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
      const ref = summaryOf(window, cluster, revision);
      const versions = window.changes<SummaryFacts>(MANAGEMENT, ref);
      const taken = versions.filter((one) => hasTaken(window, revision, one));
      const before = window.versions<SummaryFacts>(MANAGEMENT, ref).filter(({ seq }) => seq <= window.from);
      const isDone = ({ facts }: Version<SummaryFacts>, feature: Feature): boolean =>
        facts.features[feature]?.status === "Provisioned" &&
        !before.some((one) => one.facts.features[feature]?.hash === facts.features[feature]?.hash);
      const done = taken.find((one) => touched.some((feature) => isDone(one, feature)));
      if (done) return broken("Sveltos reported it Provisioned", done);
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
