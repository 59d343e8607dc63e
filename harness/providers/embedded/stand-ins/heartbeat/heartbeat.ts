import type { KubeClient } from "../../../../clients/kube/client.ts";
import { type KubeObject, refOf } from "../../../../kube/objects.ts";
import { SVELTOS_CLUSTER } from "../../../../sveltos/names.ts";
import { VERSION_LABEL, versionLabelOf } from "../../../../sveltos/version-label.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { JsonObject } from "../../../../util/json.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Site } from "../runtime/site.ts";
import { type Beat, probe, type Routes } from "./probe.ts";

const PROBE_INTERVAL_MS = 60_000;
const DEFAULT_FAILURE_THRESHOLD = 3;

/** As upstream, it probes a SveltosCluster when that appears, when its spec changes, and a minute after each probe. */
export function runHeartbeat(management: Site, routes: Routes): void {
  const agent = management.as("heartbeat");
  const specsSeen = new Map<string, string>();
  const timers = new Map<string, NodeJS.Timeout>();
  const kick = reconciler(agent, "SveltosCluster", async (key) => {
    clearTimeout(timers.get(key));
    const cluster = clusters.objects.get(key);
    // In pull mode the cluster's own agent reports, and none runs here.
    if (!cluster || cluster.metadata.deletionTimestamp || valueAt(cluster, "spec.pullMode")) return;
    await report(agent.client, cluster, await probe(agent.client, cluster, routes));
    timers.set(key, setTimeout(kick, PROBE_INTERVAL_MS, key));
  });
  const clusters: Informer = new Informer(agent, SVELTOS_CLUSTER, (key) => {
    if (key === undefined) return;
    const { uid, generation } = clusters.objects.get(key)?.metadata ?? {};
    if (specsSeen.get(key) !== `${uid} ${generation}`) kick(key);
    specsSeen.set(key, `${uid} ${generation}`);
  });
}

/** Writes what has changed. The label goes first, so that no selector sees a ready cluster without it. */
export async function report(client: Pick<KubeClient, "patch">, cluster: KubeObject, beat: Beat): Promise<void> {
  const ref = refOf(cluster);
  let resourceVersion = cluster.metadata.resourceVersion ?? null;
  const label = "version" in beat ? versionLabelOf(beat.version) : undefined;
  if (label && cluster.metadata.labels?.[VERSION_LABEL] !== label) {
    const labelled = await client.patch(ref, { metadata: { resourceVersion, labels: { [VERSION_LABEL]: label } } });
    resourceVersion = labelled.metadata.resourceVersion ?? null;
  }
  const status = statusAfter(cluster, beat);
  if (Object.entries(status).some(([key, value]) => (valueAt(cluster, ["status", key]) ?? null) !== value))
    await client.patch(ref, { metadata: { resourceVersion }, status }, { subresource: "status" });
}

/** An outage leaves `ready` alone: Sveltos would orphan the cluster's releases. */
function statusAfter(cluster: KubeObject, beat: Beat): JsonObject {
  if ("version" in beat) {
    const { version } = beat;
    return { ready: true, version, connectionStatus: "Healthy", connectionFailures: 0, failureMessage: null };
  }
  const threshold = Number(valueAt(cluster, "spec.consecutiveFailureThreshold") ?? DEFAULT_FAILURE_THRESHOLD);
  const connectionFailures = Number(valueAt(cluster, "status.connectionFailures") ?? 0) + 1;
  const failing = { connectionFailures, failureMessage: beat.failure };
  return connectionFailures < threshold ? failing : { ...failing, connectionStatus: "Down" };
}
