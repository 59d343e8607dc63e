import type { ChartObject, Version, WorkloadFacts } from "../../evidence/facts.ts";
import { liveAt, type Window } from "../../evidence/window.ts";
import { isKind, JOB, MANAGEMENT, type ObjectRef, objectKey, POD, WORKLOADS } from "../../kube/objects.ts";
import type { DeployedRevision } from "../../plan/deployed.ts";
import type { Revision } from "../../plan/plan.ts";
import { clusterConfigurationRef } from "../../sveltos/names.ts";
import type { ConfigurationFacts } from "../../sveltos/status.ts";
import { newestRelease } from "./helm-release.ts";

/** An object of a revision, and the cluster that it is on. */
export type DeployedRef = ChartObject & { site: string };

/** What a revision renders to at one moment: by Helm's stored manifests, the plan's objects, and Sveltos's own list. */
export function deployedObjects(
  window: Window,
  cluster: string,
  revision: DeployedRevision,
  seq = window.to,
): DeployedRef[] {
  const { releases, objects, unlisted } = revision.deploys;
  const refs = [
    ...releases.flatMap((release) => {
      const facts = newestRelease(window, cluster, release, seq)?.facts;
      return facts?.manifest ?? facts?.workloads ?? [];
    }),
    ...objects,
    ...(unlisted ? listedBySveltos(window, cluster, revision, revision.unmanaged ? window.from : seq) : []),
  ].map((ref): DeployedRef => ({ ...ref, site: "local" in ref && ref.local ? MANAGEMENT : cluster }));
  return [...new Map(refs.map((ref) => [deployedKey(window, ref), ref])).values()];
}

/** The same however a manifest spells the namespace. */
export function deployedKey(window: Window, ref: DeployedRef): string {
  return `${ref.site}/${objectKey(window.versions(ref.site, ref)[0] ?? ref)}`;
}

/** A hook comes and goes, and a chart's `crds/` may be skipped, or be there already. */
export function mustExist(window: Window, ref: DeployedRef): boolean {
  return ref.role === "crd" ? window.versions(ref.site, ref).some(({ seq }) => seq <= window.to) : ref.role !== "hook";
}

/** A hook that was still there when the step began, such as a ConfigMap that the workloads read. */
export function isLastingHook(window: Window, ref: DeployedRef): boolean {
  return ref.role === "hook" && !isKind(ref, JOB, POD) && window.atStart(ref.site, ref) !== undefined;
}

/** A Job that has completed, and that its TTL may take or has taken. */
export function mayExpire(version: Version | undefined): boolean {
  const progress = version?.deployed?.progress;
  return progress?.expires === true && progress.state === "ready";
}

function listedBySveltos(window: Window, cluster: string, { profile }: Revision, seq: number): ObjectRef[] {
  if (!window.history.hasDeployedObjects)
    return WORKLOADS.flatMap((kind) => window.all<WorkloadFacts>(cluster, kind, seq))
      .filter(({ facts }) => facts.owner === profile.name)
      .map(({ apiVersion, kind, namespace, name }) => ({ apiVersion, kind, namespace, name }));
  const versions = window.versions<ConfigurationFacts>(
    MANAGEMENT,
    clusterConfigurationRef(window.registration(cluster)),
  );
  return liveAt(versions, seq)?.facts.profiles[`${profile.kind}/${profile.name}`] ?? [];
}
