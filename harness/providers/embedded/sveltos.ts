import { join } from "node:path";
import { setTimeout as outlast } from "node:timers/promises";
import { httpProbe } from "../../clients/http/probe.ts";
import { freePorts } from "../../host/ports.ts";
import { runConfined } from "../../host/run-to-end.ts";
import { loopbackFlags, managerFlags } from "../../sveltos/install.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import type { FleetRequest } from "../provider.ts";
import { flags, privateHome, type ServerContext, startServer } from "../shared/server.ts";
import type { EmbeddedContext } from "./context.ts";
import { type ControlPlane, writeKubeconfig } from "./control-plane.ts";
import type { UserKey } from "./identities.ts";
import type { SuppliedAgent } from "./stand-ins/contract.ts";
import { asManager, CLUSTER_MANAGER, CONTROLLER, DRIFT_MANAGER } from "./supplied.ts";

const { noTelemetry, noDependencyManager } = SVELTOS.controllerFlags;
const NO_DEPENDENCY_MANAGER =
  `Sveltos ran with its flag ${noDependencyManager}, as no profile here has a dependsOn. Otherwise it takes ` +
  "up no profile for its first 5 s.";

export interface SveltosSetting {
  management: ControlPlane;
  /** Proxy variables that say what it may reach. */
  confinement: Record<string, string>;
  agentsInManagement: boolean;
  /** What it expects of its agents. */
  version: string;
}

export async function startAddonController(
  context: ServerContext,
  setting: SveltosSetting,
  command: string,
  request?: FleetRequest,
): Promise<void> {
  const withoutDependencies = request?.needs.withoutDependencies;
  if (withoutDependencies) request.accommodation(NO_DEPENDENCY_MANAGER);
  const args = [noTelemetry, ...(withoutDependencies ? [noDependencyManager] : [])];
  await startManager(context, setting, { name: CONTROLLER, command, user: controllerUser(setting), args });
  // Nothing announces it. A profile that comes sooner is put off for 10 s, which would eat into a quiet window.
  if (!withoutDependencies) await outlast(SVELTOS.dependencyManagerMs, undefined, { signal: context.signal });
}

/**
 * Does what upstream's init container does whenever the controller's pod starts. It takes each ClusterSummary's Helm hashes
 * anew from its spec, whether or not that has been deployed.
 */
export async function initializeController(
  context: ServerContext,
  setting: SveltosSetting,
  command: string,
): Promise<void> {
  const { management, confinement, agentsInManagement } = setting;
  const name = `${CONTROLLER}-initialization`;
  const env = {
    ...confinement,
    ...(await environmentOf(context, management, controllerUser(setting), name)),
    IS_INITIALIZATION: "true",
  };
  const args = flags({ "agent-in-mgmt-cluster": agentsInManagement });
  await runConfined(context.supervisor, { name, command, args, env }, context.signal);
}

/** Upstream's role does not cover placing agents; its manifest for that mode grants more. */
function controllerUser({ agentsInManagement }: SveltosSetting): UserKey {
  return agentsInManagement ? "sveltos" : "addon-controller";
}

/** Starts one of the programs that run against the management cluster. */
export async function startManager(
  context: ServerContext,
  { management, confinement, agentsInManagement, version }: SveltosSetting,
  manager: { name: string; command: string; user: UserKey; args?: string[] },
): Promise<void> {
  const { name, command, user } = manager;
  const env = { ...confinement, ...(await environmentOf(context, management, user, name)) };
  await startServer(context, async () => {
    const [health = 0, diagnostics = 0] = await freePorts(2);
    const common =
      name === CLUSTER_MANAGER
        ? loopbackFlags(health, diagnostics)
        : managerFlags(version, agentsInManagement, health, diagnostics);
    const args = [...(manager.args ?? []), ...flags(common)];
    return { spec: { name, command, args, env }, isReady: httpProbe(`http://127.0.0.1:${health}/readyz`) };
  });
}

/** If one is supplied. Its rights come from the role that Sveltos deploys with it. */
export async function driftManagerOn(
  context: EmbeddedContext,
  plane: ControlPlane,
  { confinement }: Pick<SveltosSetting, "confinement">,
): Promise<SuppliedAgent | undefined> {
  const { tools, supervisor } = context;
  if (!tools.driftManager) return undefined;
  const name = `${DRIFT_MANAGER}-${plane.name}`;
  return {
    name,
    command: await asManager(tools.driftManager, supervisor.workDir),
    env: { ...confinement, ...(await environmentOf(context, plane, DRIFT_MANAGER, name)) },
    logFile: join(plane.directory, `${DRIFT_MANAGER}.log`),
  };
}

async function environmentOf(
  context: ServerContext,
  plane: ControlPlane,
  user: UserKey,
  name: string,
): Promise<Record<string, string>> {
  return {
    ...(await privateHome(context, name)),
    NAMESPACE: SVELTOS_NAMESPACE,
    KUBECONFIG: await writeKubeconfig(plane, user, SVELTOS_NAMESPACE, name),
  };
}
