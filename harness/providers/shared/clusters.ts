import type { KubeClient } from "../../clients/kube/client.ts";

export function clusterNamed<T extends { name: string }>(clusters: T[], name: string): T {
  const found = clusters.find((cluster) => cluster.name === name);
  if (!found) throw new Error(`The fleet has no cluster "${name}"`);
  return found;
}

export function closeAll(clusters: { client: KubeClient }[]): void {
  for (const { client } of clusters) client.close();
}
