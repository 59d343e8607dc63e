import type { Window } from "../../evidence/window.ts";
import { DATA_HOLDERS } from "../../kube/data-holders.ts";
import { describeRef, HELM_RELEASE, isKind, MANAGEMENT, type ObjectRef } from "../../kube/objects.ts";
import type { SyncStep } from "../../plan/step-kinds.ts";
import { CLUSTER_CONFIGURATION } from "../../sveltos/names.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, satisfied } from "../claim.ts";
import { isDeployedBySveltos } from "./authorship.ts";

/** A removal is asked for by leaving something out, which is easily done by mistake. */
export function dataKeptClaim(cluster: string, mayRemove: SyncStep["mayRemove"]): Claim {
  return {
    name: "data-kept",
    cluster,
    says: `No volume claim, StatefulSet, Namespace or CRD is removed from ${cluster}.`,
    expected: `none deleted${mayRemove.length > 0 ? `, but for ${listed(mayRemove.map(describeRef))}` : ""}`,
    reads: [cluster],
    check(window) {
      const deployed = window.lives(cluster).flatMap((versions) => {
        const end = versions.find((one) => window.contains(one) && (one.change === "deleted" || one.deleting));
        if (!end || !isKind(end, ...Object.values(DATA_HOLDERS))) return [];
        const start = window.atStart(cluster, end);
        const isOurs = start && !start.deleting && isDeployedBySveltos(window, start) && !start.deployed?.hook;
        return isOurs ? [end] : [];
      });
      const removed = [...deployed, ...claimsOfStatefulSets(window, cluster)].filter(
        (gone) => !mayRemove.some((ref) => describeRef(ref) === describeRef(gone)),
      );
      return removed.length > 0
        ? broken(`removed: ${listed([...new Set(removed.map(describeRef))], ", ", 40)}`, ...removed)
        : satisfied(
            "none was removed unasked",
            window.watching(cluster, cluster === MANAGEMENT ? CLUSTER_CONFIGURATION : HELM_RELEASE),
          );
    },
  };
}

/** Kubernetes makes these, and a retention policy has it delete them, so only the audit log shows them go. */
function claimsOfStatefulSets(window: Window, cluster: string): (ObjectRef & { seq: number })[] {
  const sets = window.lives(cluster).flatMap(([first]) => (first && isKind(first, DATA_HOLDERS.sts) ? first : []));
  return window.writes(cluster).flatMap(({ seq, verb, resource, namespace, name = "", code }) => {
    if (verb !== "delete" || resource !== "persistentvolumeclaims" || code >= 300) return [];
    const stem = /^(.*)-\d+$/.exec(name)?.[1];
    const isOfSet = sets.some((set) => set.namespace === namespace && stem?.endsWith(`-${set.name}`));
    return isOfSet ? { ...DATA_HOLDERS.pvc, namespace, name, seq } : [];
  });
}
