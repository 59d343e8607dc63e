import type { ClusterInput } from "../steps/fields/common.ts";
import { InputError } from "../util/errors.ts";

const LARGEST_FLEET = 9999;

/** Scales the groups, in proportion and to one cluster at the least, so that the fleet has `size` clusters. */
export function resizeFleet(clusters: ClusterInput[], size: number, file: string): ClusterInput[] {
  if (!Number.isInteger(size) || size > LARGEST_FLEET)
    throw new InputError(`--fleet-size must be a whole number, and at most ${LARGEST_FLEET}`, { file });
  const weights = clusters.map(({ count }) => count ?? 0);
  if (weights.every((weight) => weight === 0)) {
    if (size === clusters.length) return clusters;
    throw new InputError("--fleet-size needs a cluster with a `count` to scale, and this scenario has none", { file });
  }
  if (size < clusters.length)
    throw new InputError(`--fleet-size must be at least ${clusters.length} for this scenario`, { file });
  const counts = clusters.map(() => 1);
  const claimOnNext = (index: number): number => (weights[index] ?? 0) / ((counts[index] ?? 0) + 1);
  for (let total = clusters.length; total < size; total++) {
    const next = weights.reduce((best, _, index) => (claimOnNext(index) > claimOnNext(best) ? index : best), 0);
    counts[next] = (counts[next] ?? 0) + 1;
  }
  return clusters.map((cluster, index) => (cluster.count ? { ...cluster, count: counts[index] } : cluster));
}
