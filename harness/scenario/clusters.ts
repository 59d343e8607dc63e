import { MANAGEMENT } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { ClusterInput } from "../steps/fields/cluster.ts";
import { InputError } from "../util/errors.ts";
import type { At, Planner } from "./planner.ts";

const LARGEST_FLEET = 9999;

/** Adds a cluster, or a group's clusters, to those that exist. */
export function declareClusters(planner: Planner, input: ClusterInput, at: At): ClusterSpec[] {
  const { count, kubernetesVersion, nodes } = input;
  const width = Math.max(2, String(count).length);
  const members = Array.from({ length: count ?? 0 }, (_, i) => `${input.name}-${String(i + 1).padStart(width, "0")}`);
  for (const name of [input.name, ...members]) {
    if (name === MANAGEMENT) planner.refuse([...at, "name"], `the name "${name}" is reserved; that cluster is implied`);
    if (planner.clusters.has(name) || planner.groups.has(name))
      planner.refuse([...at, "name"], `the name "${name}" is used twice`);
  }
  if (nodes && new Set(nodes.map((node) => node.name)).size < nodes.length)
    planner.refuse([...at, "nodes"], "two nodes have one name");
  if (count) planner.groups.set(input.name, members);
  if (kubernetesVersion) planner.requires.add("kubernetes-versions");
  if (nodes) planner.requires.add("node-files");
  return (count ? members : [input.name]).map((name) => {
    const spec: ClusterSpec = {
      name,
      labels: input.labels ?? {},
      namespace: input.namespace ?? planner.namespace,
      ...(kubernetesVersion ? { kubernetesVersion } : {}),
      ...(nodes ? { nodes } : {}),
    };
    planner.clusters.set(name, structuredClone(spec));
    return spec;
  });
}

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
