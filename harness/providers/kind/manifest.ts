import { readFile } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import type { KubeClient } from "../../clients/kube/client.ts";
import { parseDocuments } from "../../files/documents.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";

const WORKLOADS = ["Deployment", "StatefulSet"];

export async function readManifest(file: string): Promise<KubeObject[]> {
  return parseDocuments(await readFile(file, "utf8"), file, { lenient: true }).map(({ value, placeOf }) => {
    if (["apiVersion", "kind", "metadata.name"].every((path) => valueAt(value, path))) return value as KubeObject;
    throw new InputError("an object needs apiVersion, kind and metadata.name", placeOf([]));
  });
}

/** Applies definitions first and workloads last, so that nothing starts before what it needs. Gives the workloads. */
export async function applyManifest(
  client: KubeClient,
  objects: KubeObject[],
  namespace: string,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const limit = pLimit(8);
  const apply = async (object: KubeObject): Promise<KubeObject> => {
    const placed = (await client.resource(object))?.namespaced ? { namespace } : {};
    const applied = await client
      .apply({ ...object, metadata: { ...placed, ...object.metadata } }, { signal })
      .catch((error: unknown) => {
        signal.throwIfAborted();
        throw new RigError(`Could not apply ${describeRef(refOf(object))}: ${messageOf(error)}`);
      });
    await untilServed(client, object, signal);
    return applied;
  };
  let applied: KubeObject[] = [];
  for (const stage of [0, 1, 2])
    applied = await Promise.all(objects.filter((it) => stageOf(it) === stage).map((it) => limit(apply, it)));
  return applied;
}

/** Discovery trails a new definition, even an established one, and has no watch of its own. */
async function untilServed(client: KubeClient, object: KubeObject, signal: AbortSignal): Promise<void> {
  const version = objectsIn(valueAt(object, "spec.versions")).find(({ served }) => served)?.name;
  if (object.kind !== "CustomResourceDefinition" || !version) return;
  const kind = {
    apiVersion: `${valueAt(object, "spec.group")}/${version}`,
    kind: `${valueAt(object, "spec.names.kind")}`,
  };
  while (!(await client.resource(kind))) await delay(50, undefined, { signal });
}

function stageOf({ kind }: KubeObject): number {
  if (kind === "Namespace" || kind === "CustomResourceDefinition") return 0;
  return WORKLOADS.includes(kind) ? 2 : 1;
}
