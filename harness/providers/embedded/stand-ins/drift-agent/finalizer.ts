import type { KubeClient } from "../../../../clients/kube/client.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { AGENT_FINALIZER, driftReportFacts } from "../../../../sveltos/status.ts";
import { stringsIn } from "../../../../util/json.ts";

/**
 * Holds a ResourceSummary until it is deleted. True if that took a write, whose event is still to come.
 * An empty one is left alone: Sveltos is about to update it, and fails the deploy on a conflict.
 */
export async function keepFinalizer(client: KubeClient, summary: KubeObject): Promise<boolean> {
  const { deletionTimestamp, resourceVersion = "" } = summary.metadata;
  const all = stringsIn(summary.metadata.finalizers);
  const isHeld = all.includes(AGENT_FINALIZER);
  const isDue = deletionTimestamp ? isHeld : !isHeld && driftReportFacts(summary).listed > 0;
  if (!isDue) return false;
  const finalizers = isHeld ? all.filter((one) => one !== AGENT_FINALIZER) : [...all, AGENT_FINALIZER];
  await client.patch(refOf(summary), { metadata: { resourceVersion, finalizers } });
  return true;
}
