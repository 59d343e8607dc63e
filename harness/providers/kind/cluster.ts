import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { connectWithKubeconfig } from "../../clients/kube/connect.ts";
import { waitForObjects } from "../../clients/kube/wait.ts";
import { liveRunsDir } from "../../host/cache.ts";
import { runToEnd } from "../../host/run-to-end.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { messageOf } from "../../util/errors.ts";
import type { Cluster } from "../provider.ts";
import { followFile } from "../shared/audit-file.ts";
import { auditPolicy } from "../shared/audit-policy.ts";
import { hasCondition } from "../shared/probes.ts";
import { actorOf, SVELTOS_USERS } from "./actors.ts";
import { AUDIT_LOG_FILE, AUDIT_POLICY_FILE, kindConfig } from "./config.ts";
import { type KindContext, withinLimit } from "./context.ts";
import { type Image, referenceOf } from "./images.ts";
import { containersOf, kindName } from "./names.ts";
import { layOutSystem, nodeFiles } from "./node-files.ts";

export const NODES = { apiVersion: "v1", kind: "Node" };

const EXPORT_TIMEOUT_MS = 2 * 60_000;

/** Resolves when every node is ready. */
export async function createCluster(
  context: KindContext,
  spec: Pick<ClusterSpec, "name" | "nodes">,
  image: Image,
): Promise<Cluster> {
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

  // Without --kubeconfig, kind edits the user's own file, on a delete too.
  const own = ["--name", name, "--kubeconfig", kubeconfig];
  const remove = ["delete", "cluster", ...own];
  supervisor.willMake({ what: `kind cluster ${name}`, command: context.kind, args: remove, env: engine.env });
  return withinLimit(`cluster ${spec.name}`, context.signal, async (signal) => {
    const create = ["create", "cluster", ...own, "--image", referenceOf(image), "--config", config, "--retain"];
    await runKind(context, `Creating cluster ${spec.name}`, create, signal);
    const containers = containersOf(name, workers);
    for (const node of workers) await layOutSystem(engine, containers.get(node.name) ?? "", node.system, signal);
    const access = { kubeconfig, context: `kind-${name}` };
    const client = await connectWithKubeconfig(kubeconfig, access.context);
    // kind's own --wait exits 0 when it times out.
    const ready = (nodes: KubeObject[]): boolean =>
      nodes.length > 0 &&
      nodes.every((node) => hasCondition(node, "Ready")) &&
      workers.every((worker) => nodes.some(({ metadata }) => metadata.name === worker.name));
    await waitForObjects(client, NODES, ready, signal);
    return {
      name: spec.name,
      client,
      access,
      audit: { follow: (onLine, until) => followFile(auditLog, onLine, until), actorOf },
      ...nodeFiles(engine, containers),
    };
  });
}

/** Saves the logs of a cluster's nodes and pods where they outlast the run, and says where. */
export async function keepNodeLogs(context: KindContext, cluster: string): Promise<string> {
  const name = kindName(context.runId, cluster);
  const directory = join(dirname(liveRunsDir()), "kind-logs", name);
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const args = ["export", "logs", directory, "--name", name];
    await runKind(context, "Exporting", args, AbortSignal.timeout(EXPORT_TIMEOUT_MS));
    return `The logs of ${cluster}'s nodes are in ${directory}`;
  } catch (error) {
    return `Some logs of ${cluster}'s nodes may be in ${directory} (${messageOf(error).split("\n")[0]})`;
  }
}

/** kind also sees the user's proxy variables, which it passes to the nodes. */
function runKind({ kind, engine }: KindContext, name: string, args: string[], signal: AbortSignal): Promise<void> {
  return runToEnd({ name, command: kind, args, env: { ...engine.env, KIND_EXPERIMENTAL_DOCKER_NETWORK: "" } }, signal);
}
