import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Settings } from "../runtime/settings.ts";
import type { Agent, Site } from "../runtime/site.ts";
import { registerNodes } from "./nodes.ts";
import { runPods } from "./pods.ts";

/** An address that is reserved for documentation, and leads nowhere. */
const BALANCER_ADDRESS = "192.0.2.1";

/** Does what a scheduler, kubelets and a cloud would do. Resolves when the nodes exist. */
export async function runNodeAgent(site: Site, settings: Settings): Promise<void> {
  const agent = site.as("node-agent");
  await registerNodes(agent, site.spec);
  runPods(agent, site.spec, settings);
  provide(agent, "Service", (service) =>
    valueAt(service, "spec.type") === "LoadBalancer" && !valueAt(service, "status.loadBalancer.ingress")
      ? { loadBalancer: { ingress: [{ ip: BALANCER_ADDRESS }] } }
      : undefined,
  );
  provide(agent, "PersistentVolumeClaim", (claim) =>
    valueAt(claim, "status.phase") === "Pending"
      ? {
          phase: "Bound",
          accessModes: valueAt(claim, "spec.accessModes") ?? null,
          capacity: valueAt(claim, "spec.resources.requests") ?? null,
        }
      : undefined,
  );
}

/** Gives objects the status that Helm's `wait` looks for. */
function provide(agent: Agent, kind: string, statusFor: (object: KubeObject) => JsonObject | undefined): void {
  const kick = reconciler(agent, kind, async (key) => {
    const object = informer.objects.get(key);
    const status = object && statusFor(object);
    if (status) await agent.client.patch(refOf(object), { status }, { subresource: "status" });
  });
  const informer: Informer = new Informer(agent, { apiVersion: "v1", kind }, kick);
}
