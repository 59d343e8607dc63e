import { readFile } from "node:fs/promises";
import type { KubeClient } from "../../clients/kube/client.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { parseDocuments } from "../../files/documents.ts";
import { type KubeObject, namespaceObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import { adaptSveltos, DEFAULT_CLASSIFIER, registersManagement } from "../../sveltos/install.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import { InputError, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { ARGOCD_NAMESPACE, argocdAccess } from "../shared/argocd-objects.ts";
import { installObjects } from "../shared/install-objects.ts";
import { isAvailable } from "../shared/probes.ts";
import { newSecret } from "../shared/server.ts";
import type { KindContext } from "./context.ts";
import { ARGOCD, sveltosManifest, upgradeManifest } from "./sources.ts";

/** A program for the management cluster. `namespace` is for the objects that name none. */
export type Installation = { name: string; namespace: string; objects: KubeObject[] };

export async function installationsFor(context: KindContext): Promise<Installation[]> {
  const first = await sveltos(context, sveltosManifest(context.needs));
  return [first, ...(context.needs.capabilities.includes("argocd") ? [await argoCd(context)] : [])];
}

/** Each later Sveltos that a step upgrades to. */
export async function upgradesFor(context: KindContext): Promise<Map<VersionName, Installation>> {
  const upgrades = new Map<VersionName, Installation>();
  for (const version of context.needs.upgrades ?? [])
    upgrades.set(version, await sveltos(context, upgradeManifest(context.needs, version)));
  return upgrades;
}

/** Resolves when every workload is available, and gives them. */
export async function install(client: KubeClient, what: Installation, signal: AbortSignal): Promise<ObjectRef[]> {
  const workloads = await write(client, what, signal);
  await rolledOut(client, workloads, signal);
  return workloads;
}

/** Gives the workloads. */
export async function write(
  client: KubeClient,
  { namespace, objects }: Installation,
  signal: AbortSignal,
): Promise<ObjectRef[]> {
  return (await installObjects(client, objects, signal, { verb: "apply", namespace })).map(refOf);
}

/** During a rolling update, a workload is available through its old pods. */
export async function rolledOut(client: KubeClient, workloads: ObjectRef[], signal: AbortSignal): Promise<void> {
  const isRolledOut = (workload: KubeObject | undefined): boolean =>
    isAvailable(workload) && valueAt(workload, "status.updatedReplicas") === valueAt(workload, "status.replicas");
  await Promise.all(workloads.map((ref) => waitForObject(client, ref, isRolledOut, signal)));
}

async function sveltos(context: KindContext, manifest: SourceRequest): Promise<Installation> {
  const objects = await fetched(context, manifest);
  if (objects.some(registersManagement))
    context.accommodation(
      `Upstream's Job ${SVELTOS.selfRegistrationJob} was left out, so that only the scenario's clusters are registered.`,
    );
  const extra = context.needs.withReloader ? [DEFAULT_CLASSIFIER] : [];
  return { name: "Sveltos", namespace: SVELTOS_NAMESPACE, objects: [...adaptSveltos(objects), ...extra] };
}

async function argoCd(context: KindContext): Promise<Installation> {
  const secretKey = newSecret(context.supervisor);
  // The core install lacks Argo CD's API server, which would make this key.
  const objects = (await fetched(context, ARGOCD)).map((object) =>
    object.kind === "Secret" && object.metadata.name === "argocd-secret"
      ? { ...object, stringData: { "server.secretkey": secretKey } }
      : object,
  );
  const all = [namespaceObject(ARGOCD_NAMESPACE), ...objects, ...argocdAccess()];
  return { name: "Argo CD", namespace: ARGOCD_NAMESPACE, objects: all };
}

async function fetched({ sources }: KindContext, { name }: SourceRequest): Promise<KubeObject[]> {
  const source = sources.find((it) => it.request.kind === "file" && it.name === name);
  if (!source) throw new RigError(`The source ${name} was not fetched.`);
  const documents = parseDocuments(await readFile(source.path, "utf8"), source.path, { lenient: true });
  return documents.map(({ value, placeOf }) => {
    if (["apiVersion", "kind", "metadata.name"].every((path) => valueAt(value, path))) return value as KubeObject;
    throw new InputError("an object needs apiVersion, kind and metadata.name", placeOf([]));
  });
}
