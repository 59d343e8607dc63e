import { setTimeout as delay } from "node:timers/promises";
import { type KindRef, type KubeObject, type ObjectRef, objectKey, refOf } from "../../kube/objects.ts";
import type { KubeClient, Query } from "./client.ts";
import { follow } from "./follow.ts";

/** Watches until the objects of a query satisfy `done`. Rejects with the signal's reason. */
export async function waitForObjects(
  client: KubeClient,
  query: Query,
  done: (objects: KubeObject[]) => boolean,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const objects = new Map<string, KubeObject>();
  const finished = new AbortController();
  let result: KubeObject[] | undefined;
  const check = (): void => {
    if (result || !done([...objects.values()])) return;
    result = [...objects.values()];
    finished.abort();
  };
  await follow(
    client,
    query,
    {
      change(change, object) {
        if (change === "deleted") objects.delete(objectKey(refOf(object)));
        else objects.set(objectKey(refOf(object)), object);
        if (change !== "listed" && object.metadata.resourceVersion) check();
      },
      synced: check,
    },
    AbortSignal.any([signal, finished.signal]),
  );
  if (!result) throw signal.reason;
  return result;
}

/** Watches one object, which `done` sees as undefined while it is absent. */
export async function waitForObject(
  client: KubeClient,
  ref: ObjectRef,
  done: (object: KubeObject | undefined) => boolean,
  signal: AbortSignal,
): Promise<KubeObject | undefined> {
  const { apiVersion, kind, namespace, name } = ref;
  const query = { apiVersion, kind, namespace, fieldSelector: `metadata.name=${name}` };
  return (await waitForObjects(client, query, ([object]) => done(object), signal))[0];
}

/**
 * Resolves when the server has the kind, or after `timeoutMs`.
 * Discovery trails a new CRD, even an established one, and has no watch of its own.
 */
export async function waitUntilServed(
  client: KubeClient,
  kind: KindRef,
  signal: AbortSignal,
  timeoutMs = Infinity,
): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await client.resource(kind)) && performance.now() < deadline) await delay(25, undefined, { signal });
}
