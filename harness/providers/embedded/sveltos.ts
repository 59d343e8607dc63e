import { readFile } from "node:fs/promises";
import { setTimeout as outlast } from "node:timers/promises";
import { httpProbe } from "../../clients/http/probe.ts";
import { freePorts } from "../../host/ports.ts";
import { type KubeObject, namespaceObject } from "../../kube/objects.ts";
import { managerFlags } from "../../sveltos/install.ts";
import { RELOADER_CRD, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import type { FleetRequest } from "../provider.ts";
import { CONTROLLER_ANNOTATION } from "../shared/found-components.ts";
import { installObjects } from "../shared/install-objects.ts";
import { flags, privateHome, startServer } from "../shared/server.ts";
import type { EmbeddedContext } from "./context.ts";
import { type ControlPlane, writeKubeconfig } from "./control-plane.ts";
import type { BuiltController } from "./provision/controller.ts";

const { noTelemetry, noDependencyManager } = SVELTOS.controllerFlags;
const NO_DEPENDENCY_MANAGER =
  `Sveltos ran with its flag ${noDependencyManager}, as no profile here has a dependsOn. Otherwise it takes ` +
  "up no profile for its first 5 s.";

export const NO_RELOADING =
  "The Reloader CRD was installed on each workload cluster, as a profile has `reloader: true`. No agent acts on a " +
  "Reloader, so no workload restarts when its ConfigMap or Secret changes.";

export interface SveltosSetting {
  management: ControlPlane;
  /** Proxy variables that say what it may reach. */
  confinement: Record<string, string>;
  agentsInManagement: boolean;
}

/** Upstream's CRDs and roles.  */
export async function installSveltos(
  context: EmbeddedContext,
  { client }: ControlPlane,
  built: BuiltController,
): Promise<void> {
  const annotations = { [CONTROLLER_ANNOTATION]: `${SVELTOS.version} ${built.manager.digest}` };
  await installObjects(
    client,
    [namespaceObject(SVELTOS_NAMESPACE, annotations), ...(await objectsOf(built))],
    context.signal,
  );
}

/** In a real fleet the classifier installs this CRD, with sveltos-agent. Without it, `reloader: true` fails every deploy. */
export async function installReloaderKind(
  context: EmbeddedContext,
  { client }: ControlPlane,
  built: BuiltController,
): Promise<void> {
  const definitions = (await objectsOf(built)).filter(({ metadata }) => metadata.name === RELOADER_CRD);
  await installObjects(client, definitions, context.signal);
}

export async function startAddonController(
  context: EmbeddedContext,
  setting: SveltosSetting,
  command: string,
  request?: FleetRequest,
): Promise<void> {
  const withoutDependencies = request?.needs.withoutDependencies;
  if (withoutDependencies) request.accommodation(NO_DEPENDENCY_MANAGER);
  const args = [noTelemetry, ...(withoutDependencies ? [noDependencyManager] : [])];
  // Upstream's role does not cover placing agents; its manifest for that mode grants more.
  const user = setting.agentsInManagement ? "sveltos" : "addon-controller";
  await startManager(context, setting, { name: "addon-controller", command, user, args });
  // Nothing announces it. A profile that comes sooner is put off for 10 s, which would eat into a quiet window.
  if (!withoutDependencies) await outlast(SVELTOS.dependencyManagerMs, undefined, { signal: context.signal });
}

export async function startClassifier(
  context: EmbeddedContext,
  setting: SveltosSetting,
  command: string,
): Promise<void> {
  await startManager(context, setting, { name: "classifier", command, user: "sveltos", args: [] });
}

async function startManager(
  context: EmbeddedContext,
  { management, confinement, agentsInManagement }: SveltosSetting,
  manager: { name: string; command: string; user: "sveltos" | "addon-controller"; args: string[] },
): Promise<void> {
  const { name, command, user } = manager;
  const [health = 0, diagnostics = 0] = await freePorts(2);
  const args = flags(managerFlags(agentsInManagement, health, diagnostics));
  const env = {
    ...confinement,
    ...(await privateHome(context, name)),
    NAMESPACE: SVELTOS_NAMESPACE,
    KUBECONFIG: await writeKubeconfig(management, user, SVELTOS_NAMESPACE, name),
  };
  const spec = { name, command, args: [...manager.args, ...args], env };
  await startServer(context, spec, httpProbe(`http://127.0.0.1:${health}/readyz`));
}

async function objectsOf({ objects }: BuiltController): Promise<KubeObject[]> {
  return JSON.parse(await readFile(objects.path, "utf8")) as KubeObject[];
}
