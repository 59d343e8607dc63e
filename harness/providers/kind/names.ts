import type { NodeSpec } from "../../plan/fleet.ts";
import { digestOf, shortDigest } from "../../util/digest.ts";

/** The engine's network that kind puts every node on. */
export const NETWORK = "kind";
export const API_SERVER_PORT = 6443;

/** Short and unique to the run and cluster, since a node's host name may have 63 characters at most. */
export function kindName(runId: string, cluster: string): string {
  const readable = cluster.replace(/[^a-z0-9]+/g, "-").slice(0, 24);
  return `fleetproof-${readable.replace(/-$/, "")}-${shortDigest(digestOf(`${runId}/${cluster}`)).slice(0, 8)}`;
}

export function controlPlaneOf(kindCluster: string): string {
  return `${kindCluster}-control-plane`;
}

export function registryName(runId: string, role: "oci" | "images"): string {
  return `${kindName(runId, "registry")}-${role}`;
}

/** Each Node's container, by the Node's name. kind numbers workers from the second. */
export function containersOf(kindCluster: string, workers: NodeSpec[]): Map<string, string> {
  return new Map([
    [controlPlaneOf(kindCluster), controlPlaneOf(kindCluster)],
    ...workers.map(({ name }, i): [string, string] => [name, `${kindCluster}-worker${i === 0 ? "" : i + 1}`]),
  ]);
}
