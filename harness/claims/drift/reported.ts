import { type DriftReportFacts, driftKey, type SummaryFacts, type Version } from "../../evidence/facts.ts";
import { liveAt, type Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { DriftStep } from "../../plan/step-kinds.ts";
import { RESOURCE_SUMMARY } from "../../sveltos/names.ts";
import { type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { summaryOf } from "../cluster/provisioned.ts";
import { landingOf } from "./landed.ts";

/** How much later than one cluster's watch another's may deliver. A hash cleared earlier than this was no answer to the flag. */
const WATCH_SKEW_MS = 5000;

export function reportedClaim(step: DriftStep, cluster: string, held: Revision[]): Claim {
  return {
    name: "reported",
    cluster,
    says: `Sveltos takes up a report of the drift on ${cluster}.`,
    expected: "a ResourceSummary flags the change, and Sveltos then clears that feature's hash",
    standIns: ["drift-agent"],
    check: (window) => reported(window, step, cluster, held),
  };
}

/** Any redeploy would repair the drift. Only the flag and the cleared hash credit drift detection with it. */
export function reported(window: Window, step: DriftStep, cluster: string, held: Revision[]): Finding {
  const flags = flagsAfterLanding(window, step, cluster, held);
  for (const { revision, flag } of flags) {
    const summaries = window.changes<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
    const cleared = summaries.find(
      ({ t, facts }) =>
        t >= flag.t - WATCH_SKEW_MS &&
        flag.facts.changed.some((feature) => facts.features[feature] && !facts.features[feature].hash),
    );
    if (cleared)
      return satisfied(
        `${flag.facts.changed.join(" and ")} flagged as changed; Sveltos cleared the hash`,
        flag,
        cleared,
      );
  }
  if (flags[0]) return pending("the drift was flagged, but Sveltos has not taken it up", flags[0].flag);
  const detecting = held.some(({ deploys }) => deploys.detectsDrift);
  return pending(
    `no drift was reported${detecting ? "" : "; the profile's syncMode is not ContinuousWithDriftDetection"}`,
  );
}

export function flagsAfterLanding(
  window: Window,
  step: DriftStep,
  cluster: string,
  held: Revision[],
): { revision: Revision; flag: Version<DriftReportFacts> }[] {
  const landed = landingOf(window, step, cluster)?.after;
  if (!landed) return [];
  return held.flatMap((revision) =>
    reportsOf(window, cluster, revision)
      .filter((flag) => window.contains(flag) && flag.facts.changed.length > 0 && comesAfter(flag, landed))
      .map((flag) => ({ revision, flag })),
  );
}

/** Drift made before the agent has its baseline is never reported, so the step waits for this. */
export function baselineTaken(window: Window, step: DriftStep, cluster: string, held: Revision[]): boolean {
  return held
    .filter(({ deploys }) => deploys.detectsDrift)
    .every((revision) => {
      const report = liveAt(reportsOf(window, cluster, revision), window.to)?.facts;
      // While an earlier flag is up, Sveltos is about to deploy again, and would undo the drift unasked.
      return report?.changed.length === 0 && hasBaseline(window, step, cluster, revision, window.to);
    });
}

/** An object that is to be ignored gets no baseline, so its not being awaited says nothing about the agent. */
export function hasBaseline(
  window: Window,
  step: DriftStep,
  cluster: string,
  revision: Revision,
  seq: number,
): boolean {
  const reports = reportsOf(window, cluster, revision).filter((report) => report.seq <= seq);
  const report = liveAt(reports, seq)?.facts;
  if (!report || report.listed === 0 || report.unwatched.includes(driftKey(step.target))) return false;
  return report.answered ?? reports.some(({ facts }) => facts.unwatched.length > report.unwatched.length);
}

/** Two watches may deliver out of order, but one cluster's resource versions rise together. */
export function comesAfter(later: Version<unknown>, earlier: Version<unknown>): boolean {
  return later.cluster === earlier.cluster ? Number(later.rv) > Number(earlier.rv) : later.seq > earlier.seq;
}

/** A ResourceSummary lies in the managed cluster, or beside its ClusterSummary when the agent runs there. */
function reportsOf(window: Window, cluster: string, revision: Revision): Version<DriftReportFacts>[] {
  const { namespace, name } = summaryOf(window, cluster, revision);
  const managed = window
    .lives<DriftReportFacts>(cluster, RESOURCE_SUMMARY)
    .find((versions) => versions.at(-1)?.facts.summary === `${namespace}/${name}`);
  return managed ?? window.versions<DriftReportFacts>(MANAGEMENT, { ...RESOURCE_SUMMARY, namespace, name });
}
