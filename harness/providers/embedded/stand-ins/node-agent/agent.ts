import { refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { forEach } from "../runtime/reconcile.ts";
import type { Settings } from "../runtime/settings.ts";
import type { Site } from "../runtime/site.ts";
import { finalizeNamespaces } from "./namespaces.ts";
import { registerNodes } from "./nodes.ts";
import { runPods } from "./pods.ts";
import { provisionVolumes } from "./storage.ts";

/** An address that is reserved for documentation, and leads nowhere. */
const BALANCER_ADDRESS = "192.0.2.1";

/** Does what a scheduler, kubelets and a cloud would do. Resolves when the nodes exist. */
export async function runNodeAgent(site: Site, settings: Settings): Promise<void> {
  const agent = site.as("node-agent");
  await registerNodes(agent, site.spec);
  runPods(agent, site.spec, settings);
  provisionVolumes(agent);
  finalizeNamespaces(agent);
  // Helm's `wait` looks for this.
  forEach(agent, { apiVersion: "v1", kind: "Service" }, async (service) => {
    if (valueAt(service, "spec.type") !== "LoadBalancer" || valueAt(service, "status.loadBalancer.ingress")) return;
    const status = { loadBalancer: { ingress: [{ ip: BALANCER_ADDRESS }] } };
    await agent.client.patch(refOf(service), { status }, { subresource: "status" });
  });
}
