import { type KubeObject, refOf } from "../kube/objects.ts";
import type { Cluster } from "../providers/provider.ts";

/** In the order given, after the namespaces that they need. */
export async function applyObjects(cluster: Cluster, objects: KubeObject[], signal: AbortSignal): Promise<void> {
  await ensureNamespaces(cluster, objects, signal);
  for (const object of objects) {
    await cluster.beforeWrite?.(refOf(object));
    await cluster.client.apply(object, { signal });
  }
}

export async function ensureNamespaces(cluster: Cluster, objects: KubeObject[], signal: AbortSignal): Promise<void> {
  for (const name of new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []))) {
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name } };
    if (await cluster.client.get(refOf(namespace), signal)) continue;
    await cluster.beforeWrite?.(refOf(namespace));
    await cluster.client.apply(namespace, { signal });
  }
}
