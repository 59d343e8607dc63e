import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { Mirror } from "../runtime/mirror.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Settings } from "../runtime/settings.ts";
import type { Post, Site } from "../runtime/site.ts";
import { registerNodes } from "./nodes.ts";
import { runPods } from "./pods.ts";

/** An address that is reserved for documentation, and leads nowhere. */
const BALANCER_ADDRESS = "192.0.2.1";

/** Does what a scheduler, kubelets and a cloud would do. Resolves when the nodes exist. */
export async function runNodeAgent(site: Site, settings: Settings): Promise<void> {
  const post = site.as("node-agent");
  await registerNodes(post, site.spec);
  runPods(post, site.spec, settings);
  provide(post, "Service", (service) =>
    valueAt(service, "spec.type") === "LoadBalancer" && !valueAt(service, "status.loadBalancer.ingress")
      ? { loadBalancer: { ingress: [{ ip: BALANCER_ADDRESS }] } }
      : undefined,
  );
  provide(post, "PersistentVolumeClaim", (claim) =>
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
function provide(post: Post, kind: string, statusFor: (object: KubeObject) => JsonObject | undefined): void {
  const kick = reconciler(post, kind, async (key) => {
    const object = mirror.objects.get(key);
    const status = object && statusFor(object);
    if (status) await post.client.patch(refOf(object), { status }, { subresource: "status" });
  });
  const mirror: Mirror = new Mirror(post, { apiVersion: "v1", kind }, kick);
}
