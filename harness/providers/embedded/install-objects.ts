import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import type { KubeClient } from "../../clients/kube/client.ts";
import type { KindRef, KubeObject } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";

/** Each more costs a TLS handshake at both ends. */
const CONNECTIONS = 4;

/** Creates objects in a new cluster, namespaces first. Resolves when the kinds that they define are served. */
export async function installObjects(client: KubeClient, objects: KubeObject[], signal: AbortSignal): Promise<void> {
  const inTurn = pLimit(CONNECTIONS);
  const create = (some: KubeObject[]): Promise<unknown> =>
    Promise.all(some.map((object) => inTurn(() => client.create(object, { signal }))));
  await create(objects.filter(({ kind }) => kind === "Namespace"));
  await create(objects.filter(({ kind }) => kind !== "Namespace"));
  // Discovery trails a new definition, and has no watch of its own.
  for (const kind of objects.flatMap(kindsDefinedBy))
    while (!(await client.resource(kind))) await delay(25, undefined, { signal });
}

function kindsDefinedBy(object: KubeObject): KindRef[] {
  if (object.kind !== "CustomResourceDefinition") return [];
  const kind = String(valueAt(object, "spec.names.kind"));
  return objectsIn(valueAt(object, "spec.versions"))
    .filter(({ served }) => served)
    .map(({ name }) => ({ apiVersion: `${valueAt(object, "spec.group")}/${name}`, kind }));
}
