import { isRefusal } from "../clients/kube/refusal.ts";
import { waitUntilServed } from "../clients/kube/served.ts";
import { KubeError } from "../clients/kube/transport.ts";
import { ensureNamespaces } from "../delivery/direct.ts";
import { describeRef, type KubeObject, type ObjectRef, objectKey, refOf } from "../kube/objects.ts";
import type { Cluster } from "../providers/provider.ts";
import { messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import type { StepContext } from "./context.ts";

const NEW_KIND_TIMEOUT_MS = 20_000;

/** Makes one write, and records the version that it left or the server's refusal. */
export async function write(
  name: string,
  ref: ObjectRef,
  { fleet, record, redact }: StepContext,
  call: (cluster: Cluster) => Promise<KubeObject>,
): Promise<boolean> {
  const cluster = fleet.cluster(name);
  try {
    await cluster.beforeWrite?.(ref);
    const { uid = "", resourceVersion: rv = "" } = (await call(cluster)).metadata;
    record("wrote", { object: objectKey(ref), uid, rv }, name);
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    record("write-refused", { object: objectKey(ref), message: redact(messageOf(error)) }, name);
    return false;
  }
}

/** In the order given, each after the namespace that it needs. */
export async function applyAll(name: string, objects: KubeObject[], context: StepContext): Promise<boolean> {
  const { signal } = context;
  const definitions = objects.filter(({ kind }) => kind === "CustomResourceDefinition");
  for (const object of objects) {
    const isNewKind = definitions.some((definition) => valueAt(definition, "spec.names.kind") === object.kind);
    const applied = await write(name, refOf(object), context, async (cluster) => {
      await ensureNamespaces(cluster, [object], signal);
      if (isNewKind) await waitUntilServed(cluster.client, object, signal, NEW_KIND_TIMEOUT_MS);
      return cluster.client.apply(object, { signal });
    });
    if (!applied) return false;
  }
  return true;
}

export function remove(name: string, ref: ObjectRef, context: StepContext): Promise<boolean> {
  const { signal } = context;
  return write(name, ref, context, async ({ client }) => {
    const object = await client.get(ref, signal);
    const options = { preconditions: { uid: object?.metadata.uid ?? "" }, propagationPolicy: "Background" };
    if (object && (await client.delete(ref, { signal }, options))) return object;
    throw new KubeError(404, `there is no ${describeRef(ref)}`);
  });
}
