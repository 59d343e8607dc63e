import type { RecordOf } from "../../evidence/entries.ts";
import type { ReleaseFacts, SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { groupOf, HELM_RELEASE, isKind, kindOfKey, MANAGEMENT } from "../../kube/objects.ts";
import { releaseKey } from "../../plan/deployed.ts";
import { CLUSTER_SUMMARY, SVELTOS_DOMAIN, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { isForOtherManagers, isSurelySveltos } from "../../sveltos/ownership.ts";

/** The cluster's SveltosCluster, as `<namespace>/<name>`. */
export function registeredName(window: Window, cluster: string): string {
  const { namespace, name } = window.registration(cluster);
  return `${namespace}/${name}`;
}

/** Sveltos's identity is shared by all its managers. This leaves out what the others write for themselves. */
export function deploysWith(window: Window, write: RecordOf<"write">): boolean {
  if (write.actor !== "sveltos") return false;
  if (!isForOtherManagers(write)) return true;
  // A profile may deploy a HealthCheck, say, like any other object.
  const { cluster, group, resource, name } = write;
  const { watches } = window.history.cluster(cluster);
  return [...new Set(watches.flatMap((watch) => (watch.resource === resource ? [watch.kind] : [])))]
    .flatMap((key) => window.lives(cluster, kindOfKey(key)).flat())
    .some(
      (one) =>
        one.name === name && groupOf(one.apiVersion) === group && one.seq <= window.to && isAppliedForProfile(one),
    );
}

export function isAppliedForProfile({ deployed }: Version): boolean {
  return deployed?.by?.some(isSurelySveltos) === true;
}

/**
 * Whether an object or a Helm release is Sveltos's, by any profile, the scenario's or not. The field manager `manager`
 * does not show that: it is the name of most operators' executables.
 */
export function belongsToSveltos(window: Window, version: Version): boolean {
  const { cluster, namespace, name } = version;
  const versions = window.versions(cluster, version).filter(({ seq }) => seq <= window.to);
  if (isKind(version, HELM_RELEASE)) return versions.some((one) => isSveltosRelease(window, cluster, releaseOf(one)));
  if (versions.some((one) => isAppliedForProfile(one) || one.managers?.all.some(isSurelySveltos))) return true;
  const releases = versions.flatMap(({ deployed }) => deployed?.release ?? []);
  if (releases.length > 0) return [...new Set(releases)].some((one) => isSveltosRelease(window, cluster, one));
  if (namespace === SVELTOS_NAMESPACE || groupOf(version.apiVersion).endsWith(SVELTOS_DOMAIN)) return true;
  if (isKind(version, { apiVersion: "v1", kind: "Namespace" }))
    return window.lives(cluster).some(([first]) => first?.namespace === name && belongsToSveltos(window, first));
  // Only its manifest ties a hook, or a chart's CRD, to a release.
  return window
    .lives<ReleaseFacts>(cluster, HELM_RELEASE)
    .flat()
    .some(
      (release) =>
        (release.facts.manifest ?? release.facts.workloads).some((ref) => ref.name === name && isKind(ref, version)) &&
        isSveltosRelease(window, cluster, releaseOf(release)),
    );
}

/** The recorder follows whatever a field manager of Sveltos's name has written. */
export function isDeployedBySveltos(window: Window, version: Version): boolean {
  return version.deployed !== undefined && (window.audited(version.cluster) || belongsToSveltos(window, version));
}

/** A ClusterSummary names a release before Sveltos writes it. If the evidence lacks those names, any may be Sveltos's. */
function isSveltosRelease(window: Window, cluster: string, release: string): boolean {
  const registered = registeredName(window, cluster);
  return window
    .lives<SummaryFacts>(MANAGEMENT, CLUSTER_SUMMARY)
    .some((versions) =>
      versions.some(
        ({ seq, facts }) =>
          seq <= window.to && facts.cluster === registered && (facts.releases?.includes(release) ?? true),
      ),
    );
}

function releaseOf({ namespace, facts }: Version): string {
  return releaseKey({ namespace, name: String(facts?.release) });
}
