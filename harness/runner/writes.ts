import { randomUUID } from "node:crypto";
import type { WriteOptions } from "../clients/kube/client.ts";
import { setFields } from "../clients/kube/set-fields.ts";
import { KubeError } from "../clients/kube/transport.ts";
import { waitUntilServed } from "../clients/kube/wait.ts";
import { ensureNamespaces } from "../delivery/apply.ts";
import { describeRef, type KubeObject, type ObjectRef, objectKey, refOf } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import type { Cluster } from "../providers/provider.ts";
import type { ActResult, StepContext } from "../steps/model/context.ts";
import { valueAt } from "../util/field-path.ts";
import type { JsonObject } from "../util/json.ts";
import { type FleetContext, unlessRefused } from "./fleet-context.ts";

const NEW_KIND_TIMEOUT_MS = 20_000;

type Writes = Pick<StepContext, "apply" | "patch" | "delete" | "drift">;

export function writesOf(context: FleetContext): Writes {
  const { fleet, secrets, record, signal } = context;

  /** Makes one write, and records the version that it left or the server's refusal. */
  const write = (cluster: Cluster, ref: ObjectRef, request: () => Promise<KubeObject>): Promise<boolean> => {
    const object = objectKey(ref);
    return unlessRefused(
      context,
      async () => record("wrote", { object, ...(await versionAfter(cluster, ref, request)) }, cluster.name),
      (message) => record("write-refused", { object, message }, cluster.name),
    );
  };
  const onEach = async (names: string[], act: (cluster: Cluster) => Promise<boolean>): Promise<ActResult> =>
    (await Promise.all(names.map((name) => act(fleet.cluster(name))))).every(Boolean) ? "acted" : "halted";
  const restored = (fields: Partial<JsonObject>): Partial<JsonObject> => restoreSecrets(fields as JsonObject, secrets);

  return {
    apply: (clusters, objects) =>
      onEach(clusters, async (cluster) => {
        for (const object of restoreSecrets(objects, secrets))
          if (!(await write(cluster, refOf(object), () => applyAmong(objects, cluster, object, signal)))) return false;
        return true;
      }),
    patch: (clusters, target, fields) =>
      onEach(clusters, (cluster) =>
        write(cluster, target, () => setFields(cluster.client, target, restored(fields), { signal })),
      ),
    delete: (clusters, target) =>
      onEach(clusters, (cluster) => write(cluster, target, () => remove(cluster, target, { signal }))),
    drift: (clusters, target, fields) =>
      onEach(clusters, (cluster) => {
        const auditId = randomUUID();
        const options = { auditId, fieldManager: "fleetproof-drift", signal };
        const request = (): Promise<KubeObject> =>
          fields ? setFields(cluster.client, target, restored(fields), options) : remove(cluster, target, options);
        return unlessRefused(
          context,
          async () => record("drifted", { ...(await versionAfter(cluster, target, request)), auditId }, cluster.name),
          (message) => record("rejected", { message }, cluster.name),
        );
      }),
  };
}

async function versionAfter(
  cluster: Cluster,
  ref: ObjectRef,
  request: () => Promise<KubeObject>,
): Promise<{ uid: string; rv: string }> {
  await cluster.beforeWrite?.(ref);
  const { uid = "", resourceVersion: rv = "" } = (await request()).metadata;
  return { uid, rv };
}

/** After the namespace that it needs. */
async function applyAmong(
  objects: KubeObject[],
  cluster: Cluster,
  object: KubeObject,
  signal: AbortSignal,
): Promise<KubeObject> {
  await ensureNamespaces(cluster, [object], signal);

  const isNewKind = objects.some(
    (one) => one.kind === "CustomResourceDefinition" && valueAt(one, "spec.names.kind") === object.kind,
  );
  if (isNewKind) await waitUntilServed(cluster.client, object, signal, NEW_KIND_TIMEOUT_MS);
  return cluster.client.apply(object, { signal });
}

/** Gives the object as it was. */
async function remove({ client }: Cluster, ref: ObjectRef, options: WriteOptions): Promise<KubeObject> {
  const object = await client.get(ref, options.signal);
  const body = { preconditions: { uid: object?.metadata.uid ?? "" }, propagationPolicy: "Background" };
  if (object && (await client.delete(ref, options, body))) return object;
  throw new KubeError(404, `there is no ${describeRef(ref)}`);
}
