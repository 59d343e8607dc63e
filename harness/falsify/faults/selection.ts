import { ofRecord } from "../../plan/deployed.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { FleetContext } from "../../runner/fleet-context.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { selects } from "../../sveltos/selection.ts";
import { VERSION_LABEL } from "../../sveltos/version-label.ts";
import { clustersOf, type Fault, named, type Site } from "../fault.ts";
import { patchRegistration, publishedBy, reachedBy, unhealthyOn } from "./tools.ts";

export const selectorLeaks: Fault = {
  name: "selector-leaks",
  does: "A cluster that must be left alone gets the labels of one that the profile selects.",
  aim(site) {
    const { step, claims, effects } = site;
    const revision = publishedBy(site);
    if (!revision) return undefined;
    const profile = profileOf(revision);
    const lacking = effects.flatMap(({ cluster, before }) => (ofRecord(before, revision) ? [] : [cluster]));
    const outsiders = specsOf(site, clustersOf(named(claims, ["untouched"], lacking)));
    for (const outsider of outsiders) {
      const model = specsOf(site, step.reaches ?? []).find(({ labels }) =>
        selects(profile, relabelled(outsider, labels)),
      );
      if (!model) continue;
      return {
        caughtBy: [...named(claims, ["selects"]), ...named(claims, ["untouched"], [outsider.name])],
        before: (context) => relabel(context, outsider, model.labels),
      };
    }
    return undefined;
  },
};

export const selectorMisses: Fault = {
  name: "selector-misses",
  does: "The clusters that the profile must reach for the first time lose their labels.",
  aim(site) {
    const revision = publishedBy(site);
    if (!revision) return undefined;
    const profile = profileOf(revision);
    const missed = specsOf(site, reachedBy(site).newcomers).filter(
      (cluster) => selects(profile, cluster) && !selects(profile, relabelled(cluster, {})),
    );
    if (missed.length === 0) return undefined;
    const arrival = ["provisioned", "release", "resources", "available", "expect"];
    const names = missed.map(({ name }) => name);
    return {
      caughtBy: [...named(site.claims, ["selects"]), ...unhealthyOn(site, names, arrival)],
      timesOut: true,
      before: async (context) => void (await Promise.all(missed.map((cluster) => relabel(context, cluster, {})))),
    };
  },
};

function specsOf({ plan }: Site, names: string[]): ClusterSpec[] {
  return [...plan.clusters, ...plan.laterClusters].filter(({ name }) => names.includes(name));
}

/** A cluster keeps its version label, which Sveltos would put back. */
function relabelled(cluster: ClusterSpec, labels: Record<string, string>): ClusterSpec {
  const given = Object.entries(labels).filter(([key]) => key !== VERSION_LABEL);
  const kept = Object.entries(cluster.labels).filter(([key]) => key === VERSION_LABEL);
  return { ...cluster, labels: Object.fromEntries([...given, ...kept]) };
}

function relabel(context: FleetContext, cluster: ClusterSpec, labels: Record<string, string>): Promise<void> {
  const removed = Object.fromEntries(Object.keys(cluster.labels).map((key) => [key, null]));
  return patchRegistration(context, cluster.name, {
    metadata: { labels: { ...removed, ...relabelled(cluster, labels).labels } },
  });
}
