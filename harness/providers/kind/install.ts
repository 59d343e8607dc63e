import { randomBytes } from "node:crypto";
import type { KubeClient } from "../../clients/kube/client.ts";
import { waitForObject } from "../../clients/kube/wait.ts";
import { type KubeObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import { SVELTOS_LIB_API } from "../../sveltos/kinds.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt, withValueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";
import { ARGOCD_NAMESPACE, argocdAccess } from "../shared/argocd-objects.ts";
import { PODS, waitingReasons } from "../shared/pods.ts";
import { isAvailable } from "../shared/probes.ts";
import { applyManifest, readManifest } from "./manifest.ts";
import { type Rig, withinLimit } from "./rig.ts";
import { ARGOCD, sveltosManifest } from "./sources.ts";

const SELF_REGISTRATION = "register-mgmt-cluster-job";

/** That Job would make this. With no Classifier no cluster gets sveltos-agent, on which `reloader: true` depends. */
const DEFAULT_CLASSIFIER: KubeObject = {
  apiVersion: SVELTOS_LIB_API,
  kind: "Classifier",
  metadata: { name: "default-classifier" },
  spec: { classifierLabels: [{ key: "sveltos-agent", value: "present" }] },
};

/** Resolves when every workload of the manifest is available, and gives them. */
export async function installSveltos(rig: Rig, client: KubeClient): Promise<ObjectRef[]> {
  const objects = await fetched(rig, sveltosManifest(rig.needs));
  if (objects.some(registersManagement))
    rig.accommodation(
      `Upstream's Job ${SELF_REGISTRATION} was left out, so that only the scenario's clusters are registered.`,
    );
  const extra = rig.needs.withReloader ? [DEFAULT_CLASSIFIER] : [];
  return install("Sveltos", client, [...adaptSveltos(objects), ...extra], "projectsveltos", rig.signal);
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
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: ARGOCD_NAMESPACE } };
  return install("Argo CD", client, [namespace, ...objects, ...argocdAccess()], ARGOCD_NAMESPACE, rig.signal);
}

/** Turns telemetry off, and leaves out the ServiceMonitors, which need the Prometheus operator. */
export function adaptSveltos(objects: KubeObject[]): KubeObject[] {
  const controller = objects.find(
    ({ kind, metadata }) => kind === "Deployment" && metadata.name === "addon-controller",
  );
  const path = "spec.template.spec.containers";
  const containers = objectsIn(valueAt(controller, path));
  if (!controller || containers.length !== 1)
    throw new RigError(
      "Sveltos's manifest has no Deployment addon-controller with one container, to turn telemetry off in.",
    );
  const quiet = containers.map((it) => ({ ...it, args: [it.args ?? [], "--disable-telemetry"].flat() }));
  return objects
    .filter((object) => object.kind !== "ServiceMonitor" && !registersManagement(object))
    .map((object) => (object === controller ? withValueAt(object, path, quiet) : object));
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

function registersManagement({ kind, metadata }: KubeObject): boolean {
  return kind === "Job" && metadata.name === SELF_REGISTRATION;
}

function fetched({ sources }: Rig, { name }: SourceRequest): Promise<KubeObject[]> {
  const source = sources.find((it) => it.request.kind === "file" && it.name === name);
  if (!source) throw new RigError(`The source ${name} was not fetched.`);
  return readManifest(source.path);
}
