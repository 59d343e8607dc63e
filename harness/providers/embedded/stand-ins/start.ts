import { closeSync, fstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { logTail } from "../../../host/log-tail.ts";
import { MANAGEMENT } from "../../../kube/objects.ts";
import { type ClusterSpec, STAND_IN_ACTORS } from "../../../plan/fleet.ts";
import { RigError } from "../../../util/errors.ts";
import { componentOf } from "./components.ts";
import type { StandInCluster, StandInHost, StandIns, SuppliedAgent } from "./contract.ts";
import { type Ask, launch } from "./launch.ts";
import { checkSandbox } from "./node-agent/sandbox.ts";
import { openInside, pathOfDescriptor } from "./node-systems/confine.ts";
import { layOutNode, nodeDirectory } from "./node-systems/layout.ts";
import { grant, managementRules, versionRules, workloadRules } from "./roles.ts";
import { isReplaced, type Joining, type Settings } from "./runtime/settings.ts";

const LOG_BYTES = 200_000;

/** Starts the one process that runs every stand-in. Resolves before it has booted. */
export async function startStandIns(host: StandInHost): Promise<StandIns> {
  const { runPods, bwrap, classification, agentsInManagement, sveltosVersion, replaced, supervisor, signal } = host;
  if (runPods.length > 0) await checkSandbox(bwrap);
  const directory = join(supervisor.workDir, "stand-ins");
  const settings: Settings = {
    directory,
    runPods,
    bwrap,
    classification,
    agentsInManagement,
    sveltosVersion,
    replaced,
  };
  const ask = await launch(host, settings);
  for (const name of STAND_IN_ACTORS)
    if (name === "classification" ? classification !== "none" : !isReplaced(name, settings))
      host.component(componentOf(name, settings));

  const specs = new Map<string, ClusterSpec>();
  const driftManagers: SuppliedAgent[] = [];
  let management: StandInCluster | undefined;
  const enlist = async (
    spec: ClusterSpec,
    { server, ca, identities }: StandInCluster,
    driftManager?: SuppliedAgent,
  ): Promise<void> => {
    await ask("/clusters", { spec, server, ca, identities, driftManager } satisfies Joining);
  };
  const expectNoFault = async (...question: Parameters<Ask>): Promise<void> => {
    const faults = await ask(...question);
    if (faults.length > 0) throw new Error(faults.join("; "));
  };
  const grantVersions = async ({ name }: ClusterSpec): Promise<void> => {
    if (management && agentsInManagement) await grant(management, versionRules(settings, name), signal, name);
  };
  const withNodePath = <T>(cluster: string, node: string, path: string, use: (fd: number) => T): T | undefined => {
    if (!specs.get(cluster)?.nodes?.some(({ name }) => name === node))
      throw new RigError(`cluster ${cluster} has no node ${node} with files; list it under the cluster's nodes`);
    const fd = openInside(nodeDirectory(directory, cluster, node), path);
    if (fd === undefined) return undefined;
    try {
      return use(fd);
    } finally {
      closeSync(fd);
    }
  };

  return {
    async addManagement(cluster) {
      management = cluster;
      await Promise.all([grant(cluster, managementRules(settings), signal), ...[...specs.values()].map(grantVersions)]);
      await enlist({ name: MANAGEMENT, namespace: "", labels: {} }, cluster);
    },
    async addCluster(spec, cluster, driftManager) {
      if (spec.nodes?.length && ![...specs.values()].some(({ nodes }) => nodes?.length))
        host.component(componentOf("node-systems", settings));
      specs.set(spec.name, spec);
      for (const node of spec.nodes ?? []) layOutNode(nodeDirectory(directory, spec.name, node.name), node.system);
      await Promise.all([grant(cluster, workloadRules(settings), signal), grantVersions(spec)]);
      await enlist(spec, cluster, driftManager);
      if (!driftManager) return;
      driftManagers.push(driftManager);
      host.probes?.push({ name: driftManager.name, check: () => expectNoFault("/drift-manager", spec.name) });
    },
    admit: async (server, reachedAt = server) => void (await ask("/routes", [server, reachedAt])),
    announce: async (version) => void (await ask("/version", version)),
    probe: { name: "the stand-ins' process", check: () => expectNoFault("/faults") },
    logs: () =>
      Promise.all(
        driftManagers.map(async ({ name, logFile }) => ({
          name,
          text: supervisor.redact(await logTail(logFile, LOG_BYTES)),
        })),
      ),
    readNodeFile: async (cluster, node, path) =>
      withNodePath(cluster, node, path, (fd) => (fstatSync(fd).isFile() ? readFileSync(fd) : undefined)),
    listNodeDirectory: async (cluster, node, path) =>
      withNodePath(cluster, node, path, (fd) =>
        fstatSync(fd).isDirectory() ? readdirSync(pathOfDescriptor(fd)).sort() : [],
      ) ?? [],
  };
}
