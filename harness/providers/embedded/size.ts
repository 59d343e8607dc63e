import type { FleetNeeds } from "../provider.ts";

const MIB = 1024 ** 2;
const LARGEST_SMALL_FLEET = 8;

// From proportional set sizes, with room for a chart on each cluster.
/** The management cluster, etcd, Sveltos, the stand-ins and the harness. */
const SHARED = 1360 * MIB;
const QUICK_PLANE = 370 * MIB;
const LEAN_PLANE = 235 * MIB;
const ARGOCD = 300 * MIB;

/** A large fleet's control planes are tuned for memory, a small one's for speed. */
export function isLarge(needs: FleetNeeds): boolean {
  return workloadClusters(needs) > LARGEST_SMALL_FLEET;
}

export function memoryEstimate(needs: FleetNeeds): number {
  const planes = workloadClusters(needs) * (isLarge(needs) ? LEAN_PLANE : QUICK_PLANE);
  return SHARED + planes + (needs.capabilities.includes("argocd") ? ARGOCD : 0);
}

function workloadClusters({ clusters, laterClusters }: FleetNeeds): number {
  return clusters.length + laterClusters.length;
}
