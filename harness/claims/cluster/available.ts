import type { Version, WorkloadFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { isKubernetesManager } from "../../kube/managed-fields.ts";
import {
  AUTOSCALER,
  describeRef,
  isKind,
  isWorkload,
  JOB,
  type ObjectRef,
  POD,
  WORKLOADS,
} from "../../kube/objects.ts";
import type { DeployedRevision } from "../../plan/deployed.ts";
import type { Revision } from "../../plan/plan.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { hasContent } from "./content.ts";
import { deployedObjects, isLastingHook, mustExist } from "./deployed-objects.ts";
import { versionAsRendered } from "./rendered.ts";
import { onceSteady } from "./steady.ts";

export function mayHaveWorkloads({ deploys }: Revision): boolean {
  return (
    deploys.releases.length > 0 ||
    deploys.unlisted ||
    deploys.objects.some((ref) => isKind(ref, ...WORKLOADS, JOB, POD, AUTOSCALER))
  );
}

export function availableClaim(cluster: string, revision: Revision, count: number | undefined): Claim {
  return {
    name: "available",
    cluster,
    says: `The workloads of ${revision.id} are available on ${cluster}.`,
    expected: `${count === undefined ? "every workload that it deploys" : counted(count, "workload")}, with all replicas available at the current generation; every object as it was rendered`,
    standIns: ["node-agent"],
    check: (window) => onceSteady(window, cluster, revision, available(window, cluster, revision, count)),
  };
}

export function staysHealthyClaim(cluster: string, held: Revision[], quietMs: number): Claim {
  return {
    name: "stays-healthy",
    cluster,
    says: `${cluster} stays healthy throughout.`,
    expected: `the content of ${listed(held.map(({ id }) => id))}, with every workload available at every moment`,
    standIns: ["node-agent"],
    quietMs,
    check: (window) => allOf(held.map((revision) => stayedAvailable(window, cluster, revision))),
  };
}

/** The cluster has the revision's content as it was rendered, its workloads are available, and its Jobs have completed. */
export function available(window: Window, cluster: string, revision: DeployedRevision, count?: number): Finding {
  const content = hasContent(window, cluster, revision);
  if (content.state !== "satisfied") return content;
  const objects = deployedObjects(window, cluster, revision).filter((ref) => mustExist(window, ref));
  const workloads = objects.filter(isWorkload);
  if (count !== undefined && workloads.length !== count)
    return pending(`it has ${counted(workloads.length, "workload")}: ${listed(workloads.map(describeRef))}`);
  const findings = [
    ...workloads.map((ref) => availability(ref, window.latest<WorkloadFacts>(ref.site, ref))),
    ...objects.flatMap((ref) => progress(window, window.latest(ref.site, ref))),
  ];
  return findings.length > 0
    ? allOf(findings)
    : { ...content, observed: "its content is there, and includes no workload" };
}

/** It is available, and at no moment of the window was a workload unavailable, or an object gone or not as rendered. */
export function stayedAvailable(window: Window, cluster: string, revision: DeployedRevision): Finding {
  for (const ref of deployedObjects(window, cluster, revision, window.from)) {
    if (!mustExist(window, ref) && !isLastingHook(window, ref)) continue;
    const start = window.atStart<WorkloadFacts>(ref.site, ref);
    for (const version of window.changes<WorkloadFacts>(ref.site, ref)) {
      // Helm deletes a hook before it runs it again.
      if (ref.role === "hook" && (version.change === "deleted" || version.deleting)) break;
      const rendered = versionAsRendered(window, ref, version, revision);
      const finding = rendered.state === "satisfied" && isWorkload(ref) ? stillServing(ref, version, start) : rendered;
      if (finding.state !== "satisfied") return broken(finding.observed, version);
    }
  }
  return available(window, cluster, revision);
}

export function workloadsOf(window: Window, cluster: string, revision: Revision, seq: number): ObjectRef[] {
  return deployedObjects(window, cluster, revision, seq).filter(
    (ref) => ref.site === cluster && isWorkload(ref) && ref.role !== "hook",
  );
}

/** An annotation is no lapse, and nor is an autoscaler's wish for more replicas. */
function stillServing(
  ref: ObjectRef,
  version: Version<WorkloadFacts>,
  start: Version<WorkloadFacts> | undefined,
): Finding {
  const { unseen, wanted, available: ready } = version.facts;
  const isAutoscaled = version.deployed?.differences?.some(
    ({ path, manager }) => path === "spec.replicas" && isKubernetesManager(manager),
  );
  const needed = isAutoscaled ? Math.min(wanted, start?.facts.wanted ?? wanted) : wanted;
  return (unseen || isAutoscaled) && ready >= needed
    ? satisfied(describeRef(ref), version)
    : availability(ref, version);
}

function progress(window: Window, version: Version | undefined): Finding[] {
  if (!version?.deployed?.progress) return [];
  const { state, why } = version.deployed.progress;
  const observed = `${describeRef(version)} ${{ ready: "is ready or complete", waiting: "is not ready", failed: "failed" }[state]}${why ? `: ${why}` : ""}`;
  const finalAt = state === "failed" && window.contains(version) ? version.t + SVELTOS.quietMs.usual : undefined;
  return [{ ...(state === "ready" ? satisfied : pending)(observed, version), finalAt }];
}

function availability(ref: ObjectRef, version: Version<WorkloadFacts> | undefined): Finding {
  if (!version || version.deleting)
    return pending(`${describeRef(ref)} is ${version ? "being deleted" : "absent"}`, version);
  const { current, wanted, available: ready, problem } = version.facts;
  const state = `${describeRef(ref)} ${ready}/${wanted}`;
  if (current && ready >= wanted) return satisfied(state, version);
  return pending(
    `${state}${current ? "" : ", not at its current generation"}${problem ? `: ${problem}` : ""}`,
    version,
  );
}
