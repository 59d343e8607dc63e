import { describeRef, type ObjectRef, refOf } from "../../kube/objects.ts";
import type { Component } from "../../plan/fleet.ts";
import { ADDON_CONTROLLER, CLUSTER_PROFILE, SVELTOS_CONFIG_API, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { versionNamed } from "../../sveltos/versions.ts";
import { InputError, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, jsonOf, objectsIn, textOf } from "../../util/json.ts";
import type { FleetNeeds } from "../provider.ts";
import { CONTROLLER_ANNOTATION, SUPPLIED_ANNOTATION, UNKNOWN } from "../shared/found-components.ts";
import { imagesOf, PODS } from "../shared/pods.ts";
import { isAvailable } from "../shared/probes.ts";
import type { ExistingCluster } from "./reach.ts";

export interface InstalledSveltos {
  components: Component[];
  /** The controller's Deployment. A kept embedded fleet has none: its controller is a process. */
  controller: ObjectRef | undefined;
}

/** What runs on the management cluster. Throws unless the add-on controller is there and available. */
export async function installedSveltos(management: ExistingCluster, signal: AbortSignal): Promise<InstalledSveltos> {
  const { client, context } = management;
  const { apiVersion, kind, name } = ADDON_CONTROLLER;
  const lacking = (what: string): RigError =>
    new RigError(`The management cluster (context ${context}) has ${what}. This provider needs Sveltos to be running.`);
  if (!(await client.resource(CLUSTER_PROFILE))) throw lacking(`no kind ClusterProfile in ${SVELTOS_CONFIG_API}`);

  const home = await client.get({ apiVersion: "v1", kind: "Namespace", name: SVELTOS_NAMESPACE }, signal);
  const [version, digest] = home?.metadata.annotations?.[CONTROLLER_ANNOTATION]?.split(" ") ?? [];
  if (version && digest) {
    const note = "a process of a kept embedded fleet, as that fleet declares";
    const declared = jsonOf(home?.metadata.annotations?.[SUPPLIED_ANNOTATION] ?? "{}");
    const others = Object.entries(isJsonObject(declared) ? declared : {});
    const processes = [
      { name, version, digest },
      ...others.map(([name, digest]) => ({ name, version: UNKNOWN, digest: String(digest) })),
    ];
    const components = processes.map(
      (one): Component => ({ ...one, kind: "real", ...(one.version === UNKNOWN && { supplied: true }), note }),
    );
    return { components, controller: undefined };
  }

  const query = { apiVersion, kind, fieldSelector: `metadata.name=${name}` };
  const [controller] = (await client.list(query, signal)).items;
  if (!controller) throw lacking(`no ${kind} ${name}`);
  if (!isAvailable(controller)) throw lacking(`a ${describeRef(refOf(controller))} that is not available`);
  const pods = await client.list({ ...PODS, namespace: controller.metadata.namespace }, signal);
  const components = pods.items.flatMap(imagesOf);
  const image = textOf(objectsIn(valueAt(controller, "spec.template.spec.containers"))[0]?.image) ?? "";
  const note = `image ${image}`;
  if (!components.some((component) => component.note === note)) {
    const tag = /:([^:/]+)$/.exec(image.replace(/@.*/, ""))?.[1] ?? UNKNOWN;
    components.push({ name, version: tag, digest: UNKNOWN, kind: "real", note });
  }
  return { components, controller: refOf(controller) };
}

/** The run takes the version that it finds, unless it names another, or has a profile that this one would refuse. */
export function refuseOtherVersion({ components }: InstalledSveltos, { sveltosVersion, refusedBy }: FleetNeeds): void {
  const found = components.find(({ name }) => name === ADDON_CONTROLLER.name)?.version ?? UNKNOWN;
  const known = versionNamed(found);
  if (sveltosVersion && sveltosVersion !== known)
    throw new InputError(`The run is for Sveltos ${sveltosVersion}, and the management cluster's version is ${found}.`);
  const refusal = known && refusedBy?.[known];
  if (refusal) throw new InputError(`The management cluster would refuse a profile. ${refusal}.`);
}
