import type { KubeClient } from "../../../../clients/kube/client.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { SVELTOS_CLUSTER } from "../../../../sveltos/names.ts";
import { VERSION_LABEL, versionLabelOf } from "../../../../sveltos/version-label.ts";
import { messageOf } from "../../../../util/errors.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { Informer, keyOf } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import { type Site, serverVersion } from "../runtime/site.ts";

const PROBE_INTERVAL_MS = 60_000;
/** Until a cluster first answers. Upstream asks at registration, and this stand-in begins before that. */
const FIRST_PROBE_INTERVAL_MS = 10_000;
const DEFAULT_FAILURE_THRESHOLD = 3;

export type Beat = { version: string } | { failures: number; reason: string };

/** Keeps each SveltosCluster's status and version label true to its cluster. Gives the way to add a cluster. */
export function runHeartbeat(management: Site): (site: Site) => void {
  const agent = management.as("heartbeat");
  const probes = new Map<string, Beat>();
  const kick = reconciler(agent, "SveltosCluster", async (key) => {
    const cluster = clusters.objects.get(key);
    const probe = probes.get(key);
    if (cluster && probe) await report(agent.client, cluster, probe);
  });
  const clusters: Informer = new Informer(agent, SVELTOS_CLUSTER, kick);

  return (site) => {
    const key = keyOf(site.spec);
    let interval = FIRST_PROBE_INTERVAL_MS;
    const beat = async (failures: number): Promise<void> => {
      const probe: Beat = await serverVersion(site.as("heartbeat")).then(
        (version) => ({ version }),
        (error: unknown) => ({ failures: failures + 1, reason: messageOf(error) }),
      );
      probes.set(key, probe);
      kick(key);
      if ("version" in probe) interval = PROBE_INTERVAL_MS;
      setTimeout(beat, interval, "failures" in probe ? probe.failures : 0);
    };
    void beat(0);
  };
}

/** Writes what has changed. The label goes first, so that no selector sees a ready cluster without it. */
export async function report(client: Pick<KubeClient, "patch">, cluster: KubeObject, probe: Beat): Promise<void> {
  if (cluster.metadata.deletionTimestamp) return;
  const ref = refOf(cluster);
  let resourceVersion = cluster.metadata.resourceVersion ?? null;
  const label = "version" in probe ? versionLabelOf(probe.version) : undefined;
  if (label && cluster.metadata.labels?.[VERSION_LABEL] !== label) {
    const labelled = await client.patch(ref, { metadata: { resourceVersion, labels: { [VERSION_LABEL]: label } } });
    resourceVersion = labelled.metadata.resourceVersion ?? null;
  }
  const status = statusAfter(cluster, probe);
  if (Object.entries(status).some(([key, value]) => (valueAt(cluster, ["status", key]) ?? null) !== value))
    await client.patch(ref, { metadata: { resourceVersion }, status }, { subresource: "status" });
}

/** An outage leaves `ready` alone: Sveltos would orphan the cluster's releases. */
function statusAfter(cluster: KubeObject, probe: Beat): JsonObject {
  if ("version" in probe) {
    const { version } = probe;
    return { ready: true, version, connectionStatus: "Healthy", connectionFailures: null, failureMessage: null };
  }
  const threshold = Number(valueAt(cluster, "spec.consecutiveFailureThreshold") ?? DEFAULT_FAILURE_THRESHOLD);
  const failing = { connectionFailures: probe.failures, failureMessage: probe.reason };
  return probe.failures < threshold ? failing : { ...failing, connectionStatus: "Down" };
}
