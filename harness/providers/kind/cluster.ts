import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import { waitForObject, waitForObjects } from "../../clients/kube/wait.ts";
import { runUnder } from "../../host/run-to-end.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec, NodeSpec } from "../../plan/fleet.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Cluster } from "../provider.ts";
import { followFile } from "../shared/audit-file.ts";
import { auditPolicy } from "../shared/audit-policy.ts";
import { hasCondition, isAvailable } from "../shared/probes.ts";
import { actorOf, SVELTOS_USERS } from "./actors.ts";
import { AUDIT_LOG_FILE, AUDIT_POLICY_FILE, kindConfig } from "./config.ts";
import { willMakeContainers } from "./containers.ts";
import type { KindContext } from "./context.ts";
import type { EngineImage } from "./images/on-engine.ts";
import { containersOf, kindName } from "./names.ts";
import { layOutSystem, nodeFiles } from "./node-files.ts";

export const NODES = { apiVersion: "v1", kind: "Node" };
const DNS = { apiVersion: "apps/v1", kind: "Deployment", namespace: "kube-system", name: "coredns" };
const PROXY = { apiVersion: "apps/v1", kind: "DaemonSet", namespace: "kube-system", name: "kube-proxy" };

export interface KindCluster extends Cluster {
  /** Each Node's container, by the Node's name. The control plane's comes first. */
  containers: Map<string, string>;
}

/** Resolves when the API server answers. */
export async function createCluster(
  context: KindContext,
  spec: Pick<ClusterSpec, "name" | "nodes">,
  image: EngineImage,
  signal: AbortSignal,
): Promise<KindCluster> {
  const { engine, supervisor } = context;
  const name = kindName(context.runId, spec.name);
  const workers = spec.nodes ?? [];
  const directory = join(supervisor.workDir, "clusters", spec.name);
  const audit = join(directory, "audit");
  const config = join(directory, "kind.json");
  const kubeconfig = join(directory, "kubeconfig");
  const auditLog = join(audit, AUDIT_LOG_FILE);
  await mkdir(audit, { recursive: true });
  await writeFile(join(audit, AUDIT_POLICY_FILE), JSON.stringify(auditPolicy(SVELTOS_USERS)));
  // The API server appends to a log that exists. One that it made itself would be readable by root alone.
  await writeFile(auditLog, "");
  await writeFile(config, JSON.stringify(kindConfig(audit, workers)));

  const containers = containersOf(name, workers);
  willMakeContainers(context, `kind cluster ${name}`, [...containers.values()], image.reference);
  // Without --kubeconfig, kind edits the user's own file.
  const own = ["--name", name, "--kubeconfig", kubeconfig, "--image", image.reference, "--config", config];
  await runKind(context, `Creating cluster ${spec.name}`, ["create", "cluster", ...own, "--retain"], signal);
  for (const node of workers) await layOutSystem(engine, containers.get(node.name) ?? "", node.system, signal);
  const access = { kubeconfig, context: `kind-${name}` };
  return {
    name: spec.name,
    client: await connectWithKubeconfig(kubeconfig, access.context),
    access,
    audit: { follow: (onLine, until) => followFile(auditLog, onLine, until), actorOf },
    containers,
    ...nodeFiles(engine, containers),
  };
}

/** Resolves when the nodes are ready, and Services and their names work. kind's own --wait exits 0 when it times out. */
export async function waitUntilUp({ client }: Cluster, workers: NodeSpec[], signal: AbortSignal): Promise<void> {
  const ready = (nodes: KubeObject[]): boolean =>
    nodes.length > 0 &&
    nodes.every((node) => hasCondition(node, "Ready")) &&
    workers.every((worker) => nodes.some(({ metadata }) => metadata.name === worker.name));
  const { length } = await waitForObjects(client, NODES, ready, signal);
  await waitForObject(client, PROXY, (proxy) => Number(valueAt(proxy, "status.numberAvailable")) >= length, signal);
  await waitForObject(client, DNS, isAvailable, signal);
}

/**
 * It is in the run's ledger after its containers, so it is killed before they are removed.
 * kind also sees the user's proxy variables, which it passes to the nodes.
 */
export function runKind(context: KindContext, name: string, args: string[], signal: AbortSignal): Promise<void> {
  const env = { ...context.engine.env, KIND_EXPERIMENTAL_DOCKER_NETWORK: "" };
  return runUnder(context.supervisor, { name, command: context.kind, args, env }, signal);
}
