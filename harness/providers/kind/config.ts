import { type NodeSpec, SYSTEM_LABEL } from "../../plan/fleet.ts";
import type { JsonObject } from "../../util/json.ts";
import { auditFlags } from "../shared/audit-policy.ts";

export const AUDIT_POLICY_FILE = "policy.json";
export const AUDIT_LOG_FILE = "audit.log";

/** Where containerd looks up, at each pull, which server to ask for a registry's images. */
export const HOSTS_DIRECTORY = "/etc/containerd/certs.d";

/** Where the audit directory appears, both in the node and in the API server's pod. */
const AUDIT_MOUNT = "/fleetproof/audit";

/** kind's config for one cluster. `auditDirectory`, on this machine, holds the policy and receives the log. */
export function kindConfig(auditDirectory: string, workers: NodeSpec[]): JsonObject {
  return {
    kind: "Cluster",
    apiVersion: "kind.x-k8s.io/v1alpha4",
    // The engine picks the port: kind's own pick is freed before it is bound, so two creates can collide.
    networking: { apiServerAddress: "127.0.0.1", apiServerPort: -1 },
    containerdConfigPatches: [`[plugins."io.containerd.grpc.v1.cri".registry]\nconfig_path = "${HOSTS_DIRECTORY}"`],
    nodes: [controlPlane(auditDirectory), ...workers.map(worker)],
  };
}

function controlPlane(auditDirectory: string): JsonObject {
  const apiServer = {
    extraArgs: auditFlags(`${AUDIT_MOUNT}/${AUDIT_POLICY_FILE}`, `${AUDIT_MOUNT}/${AUDIT_LOG_FILE}`),
    extraVolumes: [{ name: "audit", hostPath: AUDIT_MOUNT, mountPath: AUDIT_MOUNT, pathType: "Directory" }],
  };
  return {
    role: "control-plane",
    extraMounts: [{ hostPath: auditDirectory, containerPath: AUDIT_MOUNT, selinuxRelabel: true }],
    kubeadmConfigPatches: [JSON.stringify({ kind: "ClusterConfiguration", apiServer })],
  };
}

/** The Node takes the scenario's name, whatever kind calls its container. */
function worker({ name, system }: NodeSpec): JsonObject {
  return {
    role: "worker",
    labels: { [SYSTEM_LABEL]: system },
    kubeadmConfigPatches: [JSON.stringify({ kind: "JoinConfiguration", nodeRegistration: { name } })],
  };
}
