import { RESOURCE_SUMMARY, SVELTOS_NAMESPACE } from "../../../../sveltos/names.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Site } from "../runtime/site.ts";
import { CLUSTER_NAME_LABEL, versionAnnouncer } from "../runtime/version.ts";
import { keepFinalizer } from "./finalizer.ts";
import { Tracker } from "./tracker.ts";

/**
 * Reports drift on `site` through the ResourceSummaries on `home`, which is `site` or the management cluster.
 * The result has it say its version again.
 */
export function runDriftAgent(site: Site, home: Site, own: { sveltosVersion: string }): () => void {
  const agent = site.as("drift-agent");
  const homeAgent = home.as("drift-agent");
  const announce = versionAnnouncer("drift-agent", site, home, own);
  const trackers = new Map<string, Tracker>();
  const kick = reconciler(agent, "ResourceSummary", async (key) => {
    const summary = summaries.objects.get(key);
    if (!summary || (await keepFinalizer(homeAgent.client, summary)) || !trackers.has(key)) return;
    await announce();
    await trackers.get(key)?.reconcile();
  });
  const place =
    home === site
      ? { namespace: SVELTOS_NAMESPACE }
      : { namespace: site.spec.namespace, labelSelector: `${CLUSTER_NAME_LABEL}=${site.spec.name}` };

  const summaries: Informer = new Informer(homeAgent, { ...RESOURCE_SUMMARY, ...place }, (key) => {
    if (key === undefined) return;
    const summary = summaries.objects.get(key);
    if (summary && !summary.metadata.deletionTimestamp) {
      const tracker = trackers.get(key) ?? new Tracker(agent, homeAgent.client, summary, () => kick(key));
      trackers.set(key, tracker);
      tracker.see(summary);
    } else {
      trackers.get(key)?.stop();
      trackers.delete(key);
    }
    kick(key);
  });
  return () => {
    for (const key of trackers.keys()) kick(key);
  };
}
