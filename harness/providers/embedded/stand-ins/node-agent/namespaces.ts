import { hasStatus } from "../../../../clients/kube/transport.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { AGGREGATED, API_SERVICE } from "../../../../kube/switched-off.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { objectsIn } from "../../../../util/json.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Agent } from "../runtime/site.ts";

/**
 * The namespace controller empties a namespace, but will not let it go while an APIService does not answer.
 * This does, if each such APIService has a ready pod, which would have answered had it really run.
 */
export function finalizeNamespaces(agent: Agent): void {
  const { client } = agent;
  const kick = reconciler(agent, "Namespace", async (key) => {
    const namespace = terminating.objects.get(key);
    if (!namespace || !awaitsOnlyDiscovery(namespace)) return;
    const reasons = apiServices.all().map((one) => conditions(one).find(({ type }) => type === "Available")?.reason);
    if (!reasons.includes("FailedDiscoveryCheck")) return;
    // Any other reason, such as a missing Service or no endpoints, would be the same on real nodes.
    if (!reasons.every((reason) => reason === "FailedDiscoveryCheck" || reason === "Local")) return;
    const finalizers = [valueAt(namespace, "spec.finalizers") ?? []].flat();
    if (!finalizers.includes("kubernetes")) return;
    const body = { ...namespace, spec: { finalizers: finalizers.filter((name) => name !== "kubernetes") } };
    const path = `${await client.pathOf(refOf(namespace))}/finalize`;
    await client.transport.json({ method: "PUT", path, body }).catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
    });
  });
  const query = { apiVersion: "v1", kind: "Namespace", fieldSelector: "status.phase=Terminating" };
  const terminating: Informer = new Informer(agent, query, kick);
  const apiServices: Informer = new Informer(agent, { ...API_SERVICE, labelSelector: AGGREGATED }, () => {
    for (const key of terminating.objects.keys()) kick(key);
  });
}

function awaitsOnlyDiscovery(namespace: KubeObject): boolean {
  const troubles = conditions(namespace).filter(({ status }) => status === "True");
  return troubles.length === 1 && troubles[0]?.type === "NamespaceDeletionDiscoveryFailure";
}

function conditions(object: KubeObject): ReturnType<typeof objectsIn> {
  return objectsIn(valueAt(object, "status.conditions"));
}
