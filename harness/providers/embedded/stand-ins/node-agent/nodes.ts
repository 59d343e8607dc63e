import pRetry from "p-retry";
import { hasStatus } from "../../../../clients/kube/transport.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { type ClusterSpec, type NodeSpec, SYSTEM_LABEL } from "../../../../plan/fleet.ts";
import { type Agent, serverVersion } from "../runtime/site.ts";

const CAPACITY = { cpu: "64", memory: "256Gi", pods: "1000" };

/** A cluster that lays out no nodes gets one. */
export async function registerNodes(agent: Agent, cluster: ClusterSpec): Promise<void> {
  const version = await onceAllowed(() => serverVersion(agent));
  const nodes = cluster.nodes?.length ? cluster.nodes : [{ name: "node-1" }];
  const pools = (cluster.nodePools ?? []).map((labels, index) => ({ name: `pool-${index + 1}`, labels }));
  await Promise.all(
    [...nodes, ...pools].map(async (spec) => {
      const node = await onceAllowed(() => agent.client.create(nodeObject(spec, version)));
      // Admission taints a new node as not ready, and the controller that would lift that is not running.
      await agent.client.patch(refOf(node), { spec: { taints: null } });
    }),
  );
}

/** A new role takes a moment to reach the authorizer. */
function onceAllowed<T>(call: () => Promise<T>): Promise<T> {
  return pRetry(call, {
    retries: 30,
    minTimeout: 20,
    maxTimeout: 1000,
    shouldRetry: ({ error }) => hasStatus(error, 403),
  });
}

function nodeObject(
  { name, system, labels: own }: Pick<NodeSpec, "name"> & Partial<NodeSpec> & { labels?: object },
  version: string,
): KubeObject {
  const architecture = process.arch === "x64" ? "amd64" : process.arch;
  const now = new Date().toISOString();
  const labels = {
    "kubernetes.io/hostname": name,
    "kubernetes.io/os": "linux",
    "kubernetes.io/arch": architecture,
    ...(system ? { [SYSTEM_LABEL]: system } : {}),
    ...own,
  };
  return {
    apiVersion: "v1",
    kind: "Node",
    metadata: { name, labels },
    status: {
      capacity: CAPACITY,
      allocatable: CAPACITY,
      conditions: [
        { type: "Ready", status: "True", reason: "StandIn", lastHeartbeatTime: now, lastTransitionTime: now },
      ],
      nodeInfo: { kubeletVersion: version, operatingSystem: "linux", architecture, osImage: "fleetproof stand-in" },
    },
  };
}
