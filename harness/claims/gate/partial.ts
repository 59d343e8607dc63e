import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { PartialStep } from "../../plan/step-kinds.ts";
import { listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { deploysWith } from "../cluster/authorship.ts";
import { available } from "../cluster/available.ts";
import { healthy } from "../cluster/healthy.ts";
import { objectAsExpected } from "../cluster/objects.ts";
import { summaryOf } from "../cluster/provisioned.ts";
import { untouched } from "../cluster/untouched.ts";
import { hasTaken } from "../revision/taken.ts";
import { seenUntil } from "./state.ts";

/** The clusters that got the revision's spec, or any write by Sveltos. */
export function reachedBy(window: Window, step: PartialStep, revision: Revision): string[] {
  return step.among.filter((cluster) => isReached(window, revision, cluster));
}

/** When the last of the reached clusters first failed, once they all have. Sveltos would move on from then, if it did at all. */
export function stalledAt(window: Window, step: PartialStep, revision: Revision): number | undefined {
  const failures = reachedBy(window, step, revision).map(
    (cluster) => firstFailure(window, step, revision, cluster)?.version.t,
  );
  return failures.length === step.count && failures.every((t) => t !== undefined) ? Math.max(...failures) : undefined;
}

export function countClaim(step: PartialStep, revision: Revision): Claim {
  return {
    name: "count",
    says: `Exactly ${step.count} of ${step.among.length} clusters ${step.count === 1 ? "gets" : "get"} ${revision.id}.`,
    expected: `${step.count} of ${listed(step.among)}, and no more for ${step.quietMs / 1000} s after the failure`,
    standIns: ["heartbeat"],
    reads: [MANAGEMENT, ...step.among],
    quietMs: step.quietMs,
    check(window) {
      const reached = reachedBy(window, step, revision);
      const observed = `${reached.length} of ${step.among.length}: ${listed(reached)}`;
      const shownBy = reached.map(
        (cluster) =>
          withSpec(window, revision, cluster)[0] ?? window.writes(cluster).find((one) => deploysWith(window, one)),
      );
      if (reached.length > step.count) return broken(observed, ...shownBy);
      const stalled = stalledAt(window, step, revision);
      if (stalled === undefined)
        return pending(
          reached.length < step.count ? observed : `${observed}, but no such failure keeps the others waiting`,
          ...shownBy,
        );
      const barriers = step.among.map((cluster) => seenUntil(window, cluster));
      const watched = barriers.every((barrier) => barrier && barrier.since - stalled >= step.quietMs);
      return watched
        ? satisfied(observed, ...shownBy, ...barriers)
        : pending(`${observed}, but the others were not watched for long enough`, ...shownBy);
    },
  };
}

export function failsOrWaitsClaim(step: PartialStep, revision: Revision, { cluster, before: held }: Effect): Claim {
  const waits = (window: Window): Finding => {
    const kept = held.map((one) => healthy(window, cluster, one, { throughout: true }));
    const finding = allOf([untouched(window, cluster), ...kept]);
    const state = held.length > 0 ? `, and still reads Provisioned, for ${listed(held.map(({ id }) => id))}` : "";
    return finding.state === "satisfied" ? { ...finding, observed: `it was not written to${state}` } : finding;
  };
  const fails = (window: Window): Finding => {
    const failure = firstFailure(window, step, revision, cluster);
    if (!failure)
      return pending("it was reached, but Sveltos reports no such failure", withSpec(window, revision, cluster).at(-1));
    return allOf([
      satisfied(`it got ${revision.id}, and failed: ${failure.message}`, failure.version),
      ...(step.workloads === undefined ? [] : [available(window, cluster, revision, step.workloads)]),
      ...step.expect.map((expectation) => objectAsExpected(window, cluster, expectation)),
    ]);
  };
  return {
    name: "fails-or-waits",
    cluster,
    says: `${cluster} either gets ${revision.id} and fails, or stays as it was.`,
    expected: `a failure${step.failsWith ? ` that says "${step.failsWith}"` : ""}; or no write by Sveltos`,
    standIns: ["node-agent", "heartbeat"],
    quietMs: step.quietMs,
    check: (window) => (isReached(window, revision, cluster) ? fails(window) : waits(window)),
  };
}

function isReached(window: Window, revision: Revision, cluster: string): boolean {
  return withSpec(window, revision, cluster).length > 0 || untouched(window, cluster).state === "broken";
}

function withSpec(window: Window, revision: Revision, cluster: string): Version<SummaryFacts>[] {
  return window
    .changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision))
    .filter((version) => hasTaken(window, revision, version));
}

/** A failure that has not cleared since. While it retries, Sveltos shows Provisioning, and keeps the message. */
function firstFailure(
  window: Window,
  { failsWith = "" }: PartialStep,
  revision: Revision,
  cluster: string,
): { version: Version<SummaryFacts>; message: string } | undefined {
  const versions = withSpec(window, revision, cluster);
  const failing = ({ facts }: Version<SummaryFacts>): { status: string; failure?: string }[] =>
    Object.values(facts.features).filter(({ failure }) => failure?.includes(failsWith));
  for (const version of versions.slice(versions.findLastIndex((one) => failing(one).length === 0) + 1)) {
    const [message] = failing(version)
      .flatMap(({ status, failure }) => (status.startsWith("Failed") && failure ? [failure] : []))
      .sort();
    if (message) return { version, message };
  }
  return undefined;
}
