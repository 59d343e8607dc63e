import { hasCondition, type Probe } from "../shared/probes.ts";
import { type KindCluster, NODES } from "./cluster.ts";
import { type Engine, runDocker } from "./engine.ts";

const PRESSURES = ["MemoryPressure", "DiskPressure", "PIDPressure"];

export function nodesProbe({ name, client }: KindCluster): Probe {
  const check = async (signal: AbortSignal): Promise<void> => {
    const troubles = (await client.list(NODES, signal)).items.flatMap((node) =>
      [...(hasCondition(node, "Ready") ? [] : ["not ready"]), ...PRESSURES.filter((it) => hasCondition(node, it))].map(
        (trouble) => `${node.metadata.name}: ${trouble}`,
      ),
    );
    if (troubles.length > 0) throw new Error(troubles.join(", "));
  };
  return { name: `a node of ${name}`, check };
}

/** A Node stays Ready for most of a minute after its kubelet or containerd has stopped, so a step's end asks them. */
export function daemonProbes(engine: Engine, { name, client, containers }: KindCluster): Probe[] {
  return [...containers].flatMap(([node, container]): Probe[] => [
    {
      name: `the kubelet of ${node} on ${name}`,
      check: (signal) => client.transport.text({ path: `/api/v1/nodes/${node}/proxy/healthz`, signal }),
    },
    {
      name: `containerd of ${node} on ${name}`,
      check: (signal) => runDocker(engine, ["exec", container, "ctr", "version"], signal),
    },
  ]);
}
