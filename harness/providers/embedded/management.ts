import { CRD, isKind, type KubeObject, namespaceObject, refOf } from "../../kube/objects.ts";
import { isFluxOrigin } from "../../sources/identity.ts";
import { RELOADER_CRD, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { CONTROLLER_ANNOTATION, SUPPLIED_ANNOTATION } from "../shared/found-components.ts";
import { installObjects, waitForDefinitions } from "../shared/install-objects.ts";
import { registryService } from "../shared/registry-service.ts";
import type { EmbeddedContext } from "./context.ts";
import { type ControlPlane, type PlaneSetting, startControllerManager } from "./control-plane.ts";
import { shippedObjects } from "./provision/controller.ts";
import { asManager, CLUSTER_MANAGER, CONTROLLER } from "./supplied.ts";
import { initializeController, startAddonController, startManager } from "./sveltos.ts";
import type { Controller } from "./toolset.ts";

const NO_RELOADING =
  "The Reloader CRD was installed on each workload cluster, as a profile has `reloader: true`. No agent acts on a " +
  "Reloader, so no workload restarts when its ConfigMap or Secret changes.";

/** Adds upstream's roles and the registry's Service to the CRDs of the snapshot. Clusters can then be registered. */
export async function installManagement(
  { tools, needs, signal }: EmbeddedContext,
  { client }: ControlPlane,
  registryUrl: string,
): Promise<void> {
  const sveltos = await objectsOf(tools.controllers[0]);
  const others = sveltos.filter((object) => !isKind(object, CRD));
  await installObjects(client, [...others, ...(needs.definitions ?? []), ...registryService(registryUrl)], signal);
  await waitForDefinitions(client, sveltos, signal);
}

/** In a real fleet the classifier installs this CRD, with sveltos-agent. Without it, `reloader: true` fails every deploy. */
export async function installReloaderKind(context: EmbeddedContext, { client }: ControlPlane): Promise<void> {
  const objects = await shippedObjects(context.tools.controllers[0].objects);
  const definitions = objects.filter(({ metadata }) => metadata.name === RELOADER_CRD);
  await installObjects(client, definitions, context.signal);
  context.accommodation(NO_RELOADING);
}

/** Starts all that runs against the management cluster, once that is installed. Gives the way to start a controller again. */
export async function startManagers(
  context: EmbeddedContext,
  management: ControlPlane,
  setting: PlaneSetting,
  registryUrl: string,
): Promise<(controller: Controller) => Promise<void>> {
  const { tools, sources, agentsInManagement, supervisor } = context;
  const { argocd, classifier, clusterManager, controllers } = tools;
  const { confinement } = setting;
  const sveltos = { management, confinement, agentsInManagement, version: controllers[0].version };
  // External charts and files come from a local mirror, which answers to the registry's name too.
  const env = sources.some(({ request }) => !isFluxOrigin(request))
    ? import("./mirror.ts").then(({ startMirror }) => startMirror({ ...context, registryUrl }))
    : confinement;
  const startController = async (controller: Controller, isFirst = false): Promise<void> => {
    const own = { ...sveltos, confinement: await env, version: controller.version };
    const command = await asManager(controller, supervisor.workDir);
    // At first there is no ClusterSummary for it to act on.
    if (!isFirst) await initializeController(context, own, command);
    await startAddonController(context, own, command, context);
  };
  await Promise.all([
    startController(controllers[0], true),
    declareSupplied(context, management),
    // Only now: its garbage collector looks for new kinds just twice a minute.
    startControllerManager(context, setting, management, tools.kubernetes(undefined).controllerManager),
    classifier &&
      asManager(classifier, supervisor.workDir).then((command) =>
        startManager(context, sveltos, { name: "classifier", command, user: "sveltos" }),
      ),
    clusterManager &&
      asManager(clusterManager, supervisor.workDir).then((command) =>
        startManager(context, sveltos, { name: CLUSTER_MANAGER, command, user: CLUSTER_MANAGER }),
      ),
    argocd && import("./argocd.ts").then(({ startArgocd }) => startArgocd(context, management, argocd, confinement)),
  ]);
  return startController;
}

/** For a later run on the fleet, if it is kept. The controller has an annotation of its own, which an upgrade changes. */
async function declareSupplied({ tools, signal }: EmbeddedContext, { client }: ControlPlane): Promise<void> {
  const supplied = tools.components.filter(({ name, supplied }) => supplied && name !== CONTROLLER);
  if (supplied.length === 0) return;
  const digests = Object.fromEntries(supplied.map(({ name, digest }) => [name, digest]));
  const metadata = { annotations: { [SUPPLIED_ANNOTATION]: JSON.stringify(digests) } };
  await client.patch(refOf(namespaceObject(SVELTOS_NAMESPACE)), { metadata }, { signal });
}

export async function objectsOf({ component, objects }: Controller): Promise<KubeObject[]> {
  const annotations = { [CONTROLLER_ANNOTATION]: `${component.version} ${component.digest}` };
  return [namespaceObject(SVELTOS_NAMESPACE, annotations), ...(await shippedObjects(objects))];
}
