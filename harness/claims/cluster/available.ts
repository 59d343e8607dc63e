import type { Version, WorkloadFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, isWorkload, MANAGEMENT, type ObjectRef, objectKey, WORKLOADS } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { isBookkeeping } from "../../sveltos/ownership.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { newestRelease, releaseAsPlanned } from "./helm-release.ts";
import { objectsAsPlanned } from "./objects.ts";

export function mayHaveWorkloads({ deploys }: Revision): boolean {
  return deploys.releases.length > 0 || deploys.unlisted || deploys.objects.some(isWorkload);
}

export function availableClaim(cluster: string, revision: Revision, count: number | undefined): Claim {
  return {
    name: "available",
    cluster,
    says: `The workloads of ${revision.id} are available on ${cluster}.`,
    expected: `${count === undefined ? "every workload that it deploys" : counted(count, "workload")}, with all replicas available at the current generation`,
    standIns: ["node-agent"],
    reads: [cluster],
    check: (window) => available(window, cluster, revision, count),
  };
}

export function staysHealthyClaim(cluster: string, held: Revision[], quietMs: number): Claim {
  return {
    name: "stays-healthy",
    cluster,
    says: `${cluster} stays healthy throughout.`,
    expected: `the content of ${listed(held.map(({ id }) => id))}, with every workload available at every moment`,
    standIns: ["node-agent"],
    reads: [cluster],
    quietMs,
    check: (window) => allOf(held.map((revision) => stayedAvailable(window, cluster, revision))),
  };
}

/** The cluster has the revision's content, and its workloads are available. */
export function available(window: Window, cluster: string, revision: Revision, count?: number): Finding {
  const { releases, objects } = revision.deploys;
  const content = [
    ...releases.map((release) => releaseAsPlanned(window, cluster, release)),
    ...objectsAsPlanned(window, cluster, revision),
  ];
  const site = revision.deploys.managementOnly ? MANAGEMENT : cluster;
  const basis = releases.length + objects.length > 0 ? allOf(content) : deployedUnlisted(window, site);
  if (basis.state !== "satisfied") return basis;
  const workloads = workloadsOf(window, cluster, revision, window.to);
  if (count !== undefined && workloads.length !== count)
    return pending(`it has ${counted(workloads.length, "workload")}: ${listed(workloads.map(describeRef))}`);
  if (workloads.length === 0) return { ...basis, observed: "its content is there, and includes no workload" };
  return allOf(workloads.map((ref) => availability(ref, window.latest<WorkloadFacts>(cluster, ref))));
}

/** It is available, and none of its workloads was unavailable at any moment of the window. */
export function stayedAvailable(window: Window, cluster: string, revision: Revision): Finding {
  for (const ref of workloadsOf(window, cluster, revision, window.from)) {
    for (const version of window.changes<WorkloadFacts>(cluster, ref)) {
      const finding = availability(ref, version.change === "deleted" ? undefined : version);
      if (finding.state !== "satisfied") return broken(finding.observed, version);
    }
  }
  return available(window, cluster, revision);
}

/** From each release's own manifest, the plan's objects, and Sveltos's owner annotation. */
export function workloadsOf(window: Window, cluster: string, { deploys, profile }: Revision, seq: number): ObjectRef[] {
  const refs = [
    ...deploys.releases.flatMap((release) => newestRelease(window, cluster, release, seq)?.facts.workloads ?? []),
    ...deploys.objects.filter(isWorkload),
    ...(deploys.unlisted ? WORKLOADS : []).flatMap((kind) =>
      window.all<WorkloadFacts>(cluster, kind, seq).filter(({ facts }) => facts.owner === profile.name),
    ),
  ];
  return [...new Map(refs.map((ref) => [objectKey({ ...ref, namespace: ref.namespace ?? "default" }), ref])).values()];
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

/** Where the plan can list nothing, Sveltos must at least have been seen to write. */
function deployedUnlisted(window: Window, cluster: string): Finding {
  const shownBy = window.audited(cluster)
    ? window.history
        .cluster(cluster)
        .writes.find(
          (write) =>
            write.actor === "sveltos" &&
            write.code < 300 &&
            write.seq <= window.to &&
            !(cluster === MANAGEMENT && isBookkeeping(write)),
        )
    : window.watching(cluster, WORKLOADS[0] as ObjectRef);
  return shownBy ? satisfied("deployed", shownBy) : pending("nothing was deployed");
}
