import type { SummaryFacts, Version } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { describeRef, MANAGEMENT } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import { isSveltosManager } from "../../sveltos/ownership.ts";
import { sameJson } from "../../util/json.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { stayedAvailable } from "./available.ts";
import { deployedObjects, isLastingHook, mayExpire, mustExist } from "./deployed-objects.ts";
import { healthy } from "./healthy.ts";
import { notUpgradedClaim } from "./helm-release.ts";
import { summaryOf } from "./provisioned.ts";

/** Of a record that a cluster keeps while others come or go. */
export function intactClaim(cluster: string, revision: Revision, quietMs: number): Claim {
  return {
    name: "intact",
    cluster,
    says: `${revision.id} stays intact on ${cluster}.`,
    expected: `its ClusterSummary and objects keep their UIDs, and it stays available, for at least ${quietMs / 1000} s`,
    standIns: ["node-agent", "heartbeat"],
    quietMs,
    check(window) {
      const summary = summaryOf(window, cluster, revision);
      const lost = window.changes(MANAGEMENT, summary).find(({ change, deleting }) => deleting || change === "deleted");
      if (lost) return broken("its ClusterSummary was deleted", lost);
      return allOf([
        ...undisturbed(window, cluster, revision),
        healthy(window, cluster, revision, { throughout: true }),
      ]);
    },
  };
}

/** Of a record with `LeavePolicies` that a cluster loses. */
export function leftClaim(cluster: string, revision: Revision, quietMs: number): Claim {
  return {
    name: "left",
    cluster,
    says: `Sveltos stops managing ${revision.record} on ${cluster}, and leaves its content there.`,
    expected: `no ClusterSummary; its objects keep their UIDs, and stay available, for at least ${quietMs / 1000} s`,
    standIns: ["node-agent", "heartbeat"],
    quietMs,
    check(window) {
      const last = window
        .versions(MANAGEMENT, summaryOf(window, cluster, revision))
        .findLast(({ seq }) => seq <= window.to);
      const gone = last?.change === "deleted";
      return allOf([
        (gone ? satisfied : pending)(`its ClusterSummary was ${gone ? "" : "not "}deleted`, last),
        ...undisturbed(window, cluster, revision),
        stayedAvailable(window, cluster, { ...revision, unmanaged: true }),
      ]);
    },
  };
}

/** Of a cluster that the scenario says is reached, where the plan cannot tell which record is. */
export function redeployedClaim(cluster: string, held: Revision[]): Claim {
  return {
    name: "redeployed",
    cluster,
    says: `Sveltos deploys to ${cluster} again, and it ends Provisioned and healthy.`,
    expected: `a new deployment; then ${listed(held.map(({ id }) => id))} Provisioned, as planned and available`,
    standIns: ["node-agent", "heartbeat"],
    check(window) {
      const [begun] = held.flatMap((revision) => {
        const ref = summaryOf(window, cluster, revision);
        const start = window.atStart<SummaryFacts>(MANAGEMENT, ref)?.facts.features;
        return window.changes<SummaryFacts>(MANAGEMENT, ref).filter(({ facts }) => !sameJson(facts.features, start));
      });
      if (!begun) return pending("Sveltos began no deployment");
      return allOf([satisfied("deployed again", begun), ...held.map((one) => healthy(window, cluster, one))]);
    },
  };
}

/** Its objects keep their UIDs, and its releases their Helm revisions. */
export function undisturbed(window: Window, cluster: string, revision: Revision): Finding[] {
  const { releases } = revision.deploys;
  const refs = deployedObjects(window, cluster, revision, window.from).filter(
    (ref) => (mustExist(window, ref) || isLastingHook(window, ref)) && !window.versions(ref.site, ref).some(mayExpire),
  );
  const starts = refs.map((ref) => window.atStart(ref.site, ref));
  for (const [index, ref] of refs.entries()) {
    const start = starts[index];
    if (!start) return [pending(`${describeRef(ref)} was absent when the step began`)];
    const lost = window
      .changes(ref.site, ref)
      .find((one) => one.change === "deleted" || one.deleting || one.uid !== start.uid);
    if (lost) return [broken(`${describeRef(ref)} was deleted`, start, lost)];
    // Nothing marks a hook as its release's own, so Sveltos lets another profile write over it.
    const overwritten = ref.role === "hook" && window.changes(ref.site, ref).find(isChangedBySveltos);
    if (overwritten) return [broken(`${describeRef(ref)}, a hook, was written over`, start, overwritten)];
  }
  return [
    ...(refs.length > 0 ? [satisfied(`${counted(refs.length, "object")} with unchanged UIDs`, ...starts)] : []),
    ...(releases.length > 0 ? [notUpgradedClaim(cluster, [revision], 0).check(window)] : []),
  ];
}

export function isChangedBySveltos({ deployed }: Version): boolean {
  return deployed?.changes !== undefined && deployed.by?.some(isSveltosManager) === true;
}
