import type { FleetRequest } from "../provider.ts";
import { installObjects } from "../shared/install-objects.ts";
import { registryService } from "../shared/registry-service.ts";
import type { EmbeddedContext } from "./context.ts";
import { type ControlPlane, type PlaneSetting, startControllerManager } from "./control-plane.ts";
import { installSveltos, startAddonController, startClassifier } from "./sveltos.ts";
import type { Toolset } from "./toolset.ts";

export interface ManagementSetting {
  request: FleetRequest;
  tools: Toolset;
  planes: PlaneSetting;
  registryUrl: string;
}

/** Gives the management cluster its kinds and roles. Clusters can be registered after this. */
export async function installManagement(
  context: EmbeddedContext,
  plane: ControlPlane,
  setting: ManagementSetting,
): Promise<void> {
  await Promise.all([
    installSveltos(context, plane, setting.tools.controller),
    installObjects(plane.client, registryService(setting.registryUrl), context.signal),
  ]);
}

/** Starts all that runs against the management cluster, once that is installed. */
export async function startManagers(
  context: EmbeddedContext,
  management: ControlPlane,
  setting: ManagementSetting,
): Promise<void> {
  const { request, tools, planes } = setting;
  const { confinement } = planes;
  const sveltos = { management, confinement, agentsInManagement: hasAgentsInManagement(request) };
  const { argocd, classifier } = tools;
  const { accommodation } = request;
  await Promise.all([
    chartAccess(setting).then((env) =>
      startAddonController(context, { ...sveltos, confinement: env }, tools.controller.manager.path, request),
    ),
    // Only now: its garbage collector looks for new kinds just twice a minute.
    startControllerManager(context, planes, management, tools.kubernetes(undefined).controllerManager),
    classifier && startClassifier(context, sveltos, classifier),
    argocd &&
      import("./argocd.ts").then(({ startArgocd }) =>
        startArgocd(context, { management, confinement, programs: argocd, accommodation }),
      ),
  ]);
}

export function hasAgentsInManagement({ needs }: FleetRequest): boolean {
  return needs.capabilities.includes("agents-in-management");
}

/** External charts come from a local mirror, which answers to the registry's name too. */
async function chartAccess({ request, planes, registryUrl }: ManagementSetting): Promise<Record<string, string>> {
  const { sources, supervisor, signal } = request;
  if (!sources.some((source) => source.request.kind === "chart")) return planes.confinement;
  const { startMirror } = await import("./mirror.ts");
  return (await startMirror({ sources, registryUrl, supervisor, signal })).env;
}
