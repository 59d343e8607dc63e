import pLimit from "p-limit";
import type { KubeClient } from "../../clients/kube/client.ts";
import { waitUntilServed } from "../../clients/kube/wait.ts";
import { describeRef, type KindRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";

/** Each more costs a TLS handshake at both ends. */
const CONNECTIONS = 4;

/**
 * Writes namespaces and CRDs first and workloads last, so that nothing starts before what it needs. Gives the workloads.
 * `namespace` is for the objects that name none.
 */
export async function installObjects(
  client: KubeClient,
  objects: KubeObject[],
  signal: AbortSignal,
  { verb = "create", namespace }: { verb?: "create" | "apply"; namespace?: string } = {},
): Promise<KubeObject[]> {
  const limit = pLimit(CONNECTIONS);
  const write = async (object: KubeObject): Promise<KubeObject> => {
    const placed = namespace && (await client.resource(object))?.namespaced ? { namespace } : {};
    return client[verb]({ ...object, metadata: { ...placed, ...object.metadata } }, { signal }).catch(
      (error: unknown) => {
        signal.throwIfAborted();
        throw new RigError(`Could not ${verb} ${describeRef(refOf(object))}: ${messageOf(error)}`);
      },
    );
  };
  const writeStage = (stage: number): Promise<KubeObject[]> =>
    Promise.all(objects.filter((object) => stageOf(object) === stage).map((object) => limit(write, object)));
  await writeStage(0);
  await waitForDefinitions(client, objects, signal);
  await writeStage(1);
  return writeStage(2);
}

/** Resolves when the server serves each kind that a CRD among `objects` defines. */
export async function waitForDefinitions(
  client: KubeClient,
  objects: KubeObject[],
  signal: AbortSignal,
): Promise<void> {
  for (const kind of objects.flatMap(kindsDefinedBy)) await waitUntilServed(client, kind, signal);
}

function stageOf({ kind }: KubeObject): number {
  if (kind === "Namespace" || kind === "CustomResourceDefinition") return 0;
  return kind === "Deployment" || kind === "StatefulSet" ? 2 : 1;
}

function kindsDefinedBy(object: KubeObject): KindRef[] {
  if (object.kind !== "CustomResourceDefinition") return [];
  const kind = String(valueAt(object, "spec.names.kind"));
  return objectsIn(valueAt(object, "spec.versions"))
    .filter(({ served }) => served)
    .map(({ name }) => ({ apiVersion: `${valueAt(object, "spec.group")}/${name}`, kind }));
}
