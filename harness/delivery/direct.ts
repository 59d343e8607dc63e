import { objectsOfLayer } from "../artifacts/artifact.ts";
import type { Registry } from "../clients/oci/registry.ts";
import { type KubeObject, refOf } from "../kube/objects.ts";
import type { Revision } from "../plan/plan.ts";
import { revisionDigest } from "../plan/revision-digest.ts";
import type { Cluster } from "../providers/provider.ts";
import { repositoryOf } from "./repository.ts";

export interface Pulled {
  objects: KubeObject[];
  /** Both digests are worked out from the bytes that came. */
  ociDigest: string;
  digest: string;
  intact: boolean;
}

export async function pullRevision(registry: Registry, revision: Revision, signal: AbortSignal): Promise<Pulled> {
  const { layer, manifestDigest, intact } = await registry.pull(repositoryOf(revision), revision.ociDigest, signal);
  const objects = await objectsOfLayer(layer).catch((): KubeObject[] => []);
  return { objects, ociDigest: manifestDigest, digest: revisionDigest(objects, revision.charts), intact };
}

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
