import { objectsOfLayer } from "../artifacts/artifact.ts";
import type { KubeObject } from "../kube/objects.ts";
import type { Revision } from "../plan/plan.ts";
import { revisionDigest } from "../plan/revision-digest.ts";
import { applyObjects } from "./apply.ts";
import { type DeliveryContext, repositoryOf } from "./delivery.ts";

/** The harness pulls the approved digest, and applies what came. */
export async function deliverDirectly(
  revision: Revision,
  { management, registry, record, signal }: DeliveryContext,
): Promise<boolean> {
  const { layer, manifestDigest, intact } = await registry.pull(repositoryOf(revision), revision.ociDigest, signal);
  const objects = await objectsOfLayer(layer).catch((): KubeObject[] => []);
  const digest = revisionDigest(objects, revision.charts);
  record("pulled", { revision: revision.id, ociDigest: manifestDigest, digest, intact });
  if (!intact || digest !== revision.digest) return false;
  await applyObjects(management, objects, signal);
  return true;
}
