import { type KubeObject, type ObjectRef, objectKey, refOf } from "../../kube/objects.ts";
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
  const query = {
    apiVersion: ref.apiVersion,
    kind: ref.kind,
    namespace: ref.namespace,
    fieldSelector: `metadata.name=${ref.name}`,
  };
  return (await waitForObjects(client, query, ([object]) => done(object), signal))[0];
}
