import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { SVELTOS_CLUSTER } from "../../../../sveltos/names.ts";
import { messageOf } from "../../../../util/errors.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { Informer, keyOf } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import { type Site, serverVersion } from "../runtime/site.ts";

const PROBE_INTERVAL_MS = 10_000;
const DEFAULT_FAILURE_THRESHOLD = 3;

export type Beat = { version: string } | { failures: number; reason: string };

/** Keeps each SveltosCluster's status true to its cluster. Gives the way to add a cluster. */
export function runHeartbeat(management: Site): (site: Site) => void {
  const agent = management.as("heartbeat");
  const probes = new Map<string, Beat>();
  const kick = reconciler(agent, "SveltosCluster", async (key) => {
    const cluster = clusters.objects.get(key);
    const probe = probes.get(key);
    const status = cluster && probe && statusChange(cluster, probe);
    if (!status) return;
    const metadata = { resourceVersion: cluster.metadata.resourceVersion ?? null };
    await agent.client.patch(refOf(cluster), { metadata, status }, { subresource: "status" });
  });
  const clusters: Informer = new Informer(agent, SVELTOS_CLUSTER, kick);

  return (site) => {
    const key = keyOf(site.spec);
    const beat = async (failures: number): Promise<void> => {
      const probe: Beat = await serverVersion(site.as("heartbeat")).then(
        (version) => ({ version }),
        (error: unknown) => ({ failures: failures + 1, reason: messageOf(error) }),
      );
      probes.set(key, probe);
      kick(key);
      setTimeout(beat, PROBE_INTERVAL_MS, "failures" in probe ? probe.failures : 0);
    };
    void beat(0);
  };
}

/** The status to merge in, if any. An outage leaves `ready` alone: Sveltos would orphan the cluster's releases. */
export function statusChange(cluster: KubeObject, probe: Beat): JsonObject | undefined {
  if ("version" in probe) {
    const { version } = probe;
    const status = {
      ready: true,
      version,
      connectionStatus: "Healthy",
      connectionFailures: null,
      failureMessage: null,
    };
    const current = Object.entries(status).every(
      ([key, value]) => (valueAt(cluster, ["status", key]) ?? null) === value,
    );
    return current ? undefined : status;
  }
  const threshold = Number(valueAt(cluster, "spec.consecutiveFailureThreshold") ?? DEFAULT_FAILURE_THRESHOLD);
  if (probe.failures < threshold || valueAt(cluster, "status.connectionStatus") === "Down") return undefined;
  return { connectionStatus: "Down", connectionFailures: probe.failures, failureMessage: probe.reason };
}
