import { randomBytes } from "node:crypto";
import type { KubeClient } from "../../clients/kube/client.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { type KubeObject, namespaceObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import { adaptSveltos, DEFAULT_CLASSIFIER, registersManagement } from "../../sveltos/install.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { RigError } from "../../util/errors.ts";
import { ARGOCD_NAMESPACE, argocdAccess } from "../shared/argocd-objects.ts";
import { PODS, waitingReasons } from "../shared/pods.ts";
import { isAvailable } from "../shared/probes.ts";
import { applyManifest, readManifest } from "./manifest.ts";
import { type Rig, withinLimit } from "./rig.ts";
import { ARGOCD, sveltosManifest } from "./sources.ts";

/** Resolves when every workload of the manifest is available, and gives them. */
export async function installSveltos(rig: Rig, client: KubeClient): Promise<ObjectRef[]> {
  const objects = await fetched(rig, sveltosManifest(rig.needs));
  if (objects.some(registersManagement))
    rig.accommodation(
      `Upstream's Job ${SVELTOS.selfRegistrationJob} was left out, so that only the scenario's clusters are registered.`,
    );
  const extra = rig.needs.withReloader ? [DEFAULT_CLASSIFIER] : [];
  return install("Sveltos", client, [...adaptSveltos(objects), ...extra], SVELTOS_NAMESPACE, rig.signal);
}

export async function installArgoCd(rig: Rig, client: KubeClient): Promise<ObjectRef[]> {
  const secretKey = randomBytes(32).toString("base64");
  rig.supervisor.keepSecret(secretKey);
  // The core install lacks Argo CD's API server, which would make this key.
  const objects = (await fetched(rig, ARGOCD)).map((object) =>
    object.kind === "Secret" && object.metadata.name === "argocd-secret"
      ? { ...object, stringData: { "server.secretkey": secretKey } }
      : object,
  );
  return install(
    "Argo CD",
    client,
    [namespaceObject(ARGOCD_NAMESPACE), ...objects, ...argocdAccess()],
    ARGOCD_NAMESPACE,
    rig.signal,
  );
}

async function install(
  what: string,
  client: KubeClient,
  objects: KubeObject[],
  namespace: string,
  signal: AbortSignal,
): Promise<ObjectRef[]> {
  const work = async (limit: AbortSignal): Promise<ObjectRef[]> => {
    const workloads = (await applyManifest(client, objects, namespace, limit)).map(refOf);
    await Promise.all(workloads.map((ref) => waitForObject(client, ref, isAvailable, limit)));
    return workloads;
  };
  const why = async (): Promise<string[]> => (await client.list({ ...PODS, namespace })).items.flatMap(waitingReasons);
  return withinLimit(`${what} to be available`, signal, work, why);
}

function fetched({ sources }: Rig, { name }: SourceRequest): Promise<KubeObject[]> {
  const source = sources.find((it) => it.request.kind === "file" && it.name === name);
  if (!source) throw new RigError(`The source ${name} was not fetched.`);
  return readManifest(source.path);
}
