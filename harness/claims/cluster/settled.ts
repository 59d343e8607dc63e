import type { ReleaseFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, HELM_RELEASE, MANAGEMENT } from "../../kube/objects.ts";
import type { PlannedRelease, Revision } from "../../plan/plan.ts";
import type { Feature } from "../../sveltos/profile.ts";
import type { SummaryFacts } from "../../sveltos/status.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, satisfied } from "../claim.ts";
import { deployedObjects } from "./deployed-objects.ts";
import { releaseName } from "./helm-release.ts";
import { summaryOf } from "./provisioned.ts";
import { isByController, unexcluded } from "./rendered.ts";

/** A conflict on its own status can make Sveltos deploy two or three times for one change. */
const MAX_UPGRADES = 4;
/** An autoscaler acts every 15 s. */
const AUTOSCALER_SYNC_MS = 15_000;

/** `repairs` is how many repairs of drift the step itself may bring about. */
export function settledClaim(cluster: string, revisions: Revision[], repairs = 0): Claim {
  return {
    name: "settled",
    cluster,
    says: `What Sveltos deploys to ${cluster} settles, and is not deployed again and again.`,
    expected: `at most ${MAX_UPGRADES} Helm revisions of a release, and at most ${counted(repairs + 1, "repair")} of drift`,
    standIns: ["drift-agent"],
    needsDeployedObjects: true,
    check: (window) =>
      allOf(
        revisions.flatMap((revision) => [
          ...revision.deploys.releases.map((release) => upgrades(window, cluster, release)),
          driftRepairs(window, cluster, revision, repairs),
        ]),
      ),
  };
}

function upgrades(window: Window, cluster: string, release: PlannedRelease): Finding {
  const deployed = window.lives<ReleaseFacts>(cluster, HELM_RELEASE).flatMap((versions) => {
    const first = versions.find(
      ({ namespace, facts }) =>
        namespace === release.namespace && facts.release === release.name && facts.status === "deployed",
    );
    return first && window.contains(first) ? [first] : [];
  });
  const observed = `${releaseName(release)} got ${counted(deployed.length, "Helm revision")}`;
  if (deployed.length > MAX_UPGRADES) return broken(`${observed}, and keeps being upgraded`, ...deployed);
  const last = Math.max(...deployed.map(({ t }) => t));
  return {
    ...satisfied(observed, ...deployed),
    quietUntil: deployed.length > 1 ? last + SVELTOS.quietMs.usual : undefined,
  };
}

/** Sveltos clears a feature's hash when it takes up a report of drift. */
function driftRepairs(window: Window, cluster: string, revision: Revision, asked: number): Finding {
  if (!revision.deploys.detectsDrift) return satisfied(`${revision.record} has no drift detection`);
  const versions = window.versions<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
  const repairs = versions.filter(
    (version, index) =>
      window.contains(version) &&
      Object.entries(version.facts.features).some(
        ([feature, { status, hash }]) =>
          status === "Provisioning" && !hash && versions[index - 1]?.facts.features[feature as Feature]?.hash,
      ),
  );
  // A controller's write is drift too, and Sveltos has yet to answer the latest.
  const edits = deployedObjects(window, cluster, revision)
    .flatMap((ref) => window.changes(ref.site, ref))
    .filter((version) =>
      unexcluded(version, revision).some(
        (one) =>
          version.deployed?.changes?.some(({ path }) => path === one.path) && isByController(window, version, one),
      ),
    );
  const observed = `${counted(repairs.length, "repair")} of drift`;
  if (repairs.length > asked + 1) {
    const fields = edits.flatMap(
      (version) => version.deployed?.changes?.map(({ path }) => `${path} of ${describeRef(version)}`) ?? [],
    );
    return broken(
      `${observed}${fields.length > 0 ? `: Sveltos and a controller undo each other at ${listed([...new Set(fields)])}` : ""}`,
      ...repairs,
      ...edits,
    );
  }
  const ends = [...edits.map(({ t }) => t), ...repairs.slice(asked).map(({ t }) => t + AUTOSCALER_SYNC_MS)];
  return {
    ...satisfied(observed, ...repairs),
    quietUntil: ends.length > 0 ? Math.max(...ends) + SVELTOS.quietMs.afterDrift : undefined,
  };
}
