import type { SummaryFacts, Version, WorkloadFacts } from "../../evidence/facts.ts";
import { Window } from "../../evidence/window.ts";
import { HELM_RELEASE, MANAGEMENT } from "../../kube/objects.ts";
import { type Target, touchedFeatures } from "../../plan/effects.ts";
import type { Feature } from "../../sveltos/profile.ts";
import { sameJson } from "../../util/json.ts";
import { allOf, type Finding, pending } from "../claim.ts";
import { workloadsOf } from "../cluster/available.ts";
import { deployedObjects, mayExpire, mustExist } from "../cluster/deployed-objects.ts";
import { healthy } from "../cluster/healthy.ts";
import { newestRelease } from "../cluster/helm-release.ts";
import { objectAsExpected } from "../cluster/objects.ts";
import { summaryOf, sveltosMessages } from "../cluster/provisioned.ts";
import { versionAsRendered } from "../cluster/rendered.ts";
import { steadySpec } from "../revision/taken.ts";

/** Healthy with this revision, and as the wave expects. */
export function targetHealth(window: Window, target: Target): Finding {
  const { wave, cluster, revision, replaced } = target;
  const isResumed = window.step !== wave.name;
  return allOf([
    ...(isResumed ? staleHashes(window, target) : []),
    healthy(window, cluster, revision, { replaced: isResumed ? revision : replaced, workloads: wave.workloads }),
    ...wave.expect.map((expectation) => objectAsExpected(window, cluster, expectation)),
  ]);
}

/** The version with which a healthy target's unbroken health began. */
export function healthySince(window: Window, { wave, cluster, revision }: Target): Version | undefined {
  const { releases, objects } = revision.deploys;
  const unbroken = <F>(versions: Version<F>[], alike: (one: Version<F>, last: Version<F>) => boolean): Version<F>[] => {
    const seen = versions.filter(({ seq }) => seq <= window.to);
    const last = seen.at(-1);
    const lastBreak = seen.findLastIndex((one) => !last || one.uid !== last.uid || one.deleting || !alike(one, last));
    return seen.slice(lastBreak + 1, lastBreak + 2);
  };
  const starts: Version[] = [
    ...unbroken(
      window.versions<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision)),
      ({ facts }, last) =>
        steadySpec(facts) === steadySpec(last.facts) &&
        !facts.suspended &&
        sameJson(facts.features, last.facts.features),
    ),
    ...releases.flatMap((planned) => {
      const release = newestRelease(window, cluster, planned);
      return release
        ? unbroken(window.versions(cluster, { ...release, ...HELM_RELEASE }), (one, last) =>
            sameJson(one.facts, last.facts),
          )
        : [];
    }),
    ...workloadsOf(window, cluster, revision, window.to).flatMap((ref) =>
      unbroken(
        window.versions<WorkloadFacts>(cluster, ref),
        ({ facts, generation }, last) =>
          generation === last.generation && facts.current && facts.available >= facts.wanted,
      ),
    ),
    ...deployedObjects(window, cluster, revision)
      .filter(
        (ref) =>
          mustExist(window, ref) && !mayExpire(window.versions(ref.site, ref).findLast(({ seq }) => seq <= window.to)),
      )
      .flatMap((ref) =>
        unbroken(
          window.versions(ref.site, ref),
          (one) =>
            (one.deployed?.progress?.state ?? "ready") === "ready" &&
            versionAsRendered(window, ref, one, revision).state === "satisfied",
        ),
      ),
    ...[...objects, ...wave.expect].flatMap((object) =>
      unbroken(window.versions(cluster, object), (one, last) =>
        Object.keys(object.fields).every((path) => sameJson(one.fields[path], last.fields[path])),
      ),
    ),
  ];
  return starts.toSorted((a, b) => a.seq - b.seq).at(-1);
}

/** What Sveltos and the cluster's own controllers say is wrong, in their words. */
export function causes(window: Window, { cluster, revision }: Target): { message: string; record: Version }[] {
  const summary = window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
  const workloads = workloadsOf(window, cluster, revision, window.to).flatMap(
    (ref) => window.latest<WorkloadFacts>(cluster, ref) ?? [],
  );
  return [
    ...(summary ? sveltosMessages(summary.facts).map((message) => ({ message, record: summary })) : []),
    ...deployedObjects(window, cluster, revision).flatMap((ref) => {
      const record = window.latest(ref.site, ref);
      const message = record?.deployed?.progress?.why;
      return record && message ? [{ message, record }] : [];
    }),
    ...workloads.flatMap((record) => (record.facts.problem ? [{ message: record.facts.problem, record }] : [])),
  ];
}

/** After a pause, the hashes must differ from those before the wave, and need not from those before this step. */
function staleHashes(window: Window, { wave, cluster, revision, replaced }: Target): Finding[] {
  const ref = summaryOf(window, cluster, revision);
  const before = Window.of(window.history, wave.name)?.atStart<SummaryFacts>(MANAGEMENT, ref);
  const now = window.latest<SummaryFacts>(MANAGEMENT, ref);
  const isStale = (feature: Feature): boolean =>
    before?.facts.features[feature]?.hash !== undefined &&
    before.facts.features[feature].hash === now?.facts.features[feature]?.hash;
  return touchedFeatures(replaced, revision)
    .sort()
    .filter(isStale)
    .map((feature) => pending(`${feature} has the hash of an earlier revision`, now));
}
