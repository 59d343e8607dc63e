import { revisionsAround } from "../../claims/cluster/index.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { StepContext } from "../../runner/context.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { selects } from "../../sveltos/selection.ts";
import { clustersOf, type Fault, named, type Site } from "../fault.ts";
import { patchRegistration, reachedBy, releasedBy } from "./tools.ts";

export const selectorLeaks: Fault = {
  name: "selector-leaks",
  does: "A cluster that must be left alone gets the labels of one that the profile selects.",
  aim(site) {
    const { plan, step, claims } = site;
    const revision = releasedBy(site);
    if (!revision || step.kind !== "rollout") return undefined;
    const profile = profileOf(revision);
    const outsiders = specsOf(site, clustersOf(named(claims, ["untouched"]))).filter(
      ({ name }) => !revisionsAround(plan, step, name).before.some(({ record }) => record === revision.record),
    );
    for (const outsider of outsiders) {
      const model = specsOf(site, step.reaches).find(({ labels }) => selects(profile, { ...outsider, labels }));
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
    const profile = releasedBy(site)?.objects.at(-1);
    if (!profile) return undefined;
    const missed = specsOf(site, reachedBy(site).newcomers).filter(
      (cluster) => selects(profile, cluster) && !selects(profile, { ...cluster, labels: {} }),
    );
    if (missed.length === 0) return undefined;
    const arrival = ["provisioned", "release", "resources", "available", "expect"];
    const names = missed.map(({ name }) => name);
    return {
      caughtBy: [...named(site.claims, ["selects"]), ...named(site.claims, arrival, names)],
      timesOut: true,
      before: async (context) => void (await Promise.all(missed.map((cluster) => relabel(context, cluster, {})))),
    };
  },
};

function specsOf({ plan }: Site, names: string[]): ClusterSpec[] {
  return [...plan.clusters, ...plan.laterClusters].filter(({ name }) => names.includes(name));
}

function relabel(context: StepContext, cluster: ClusterSpec, labels: Record<string, string>): Promise<void> {
  const removed = Object.fromEntries(Object.keys(cluster.labels).map((key) => [key, null]));
  return patchRegistration(context, cluster.name, { metadata: { labels: { ...removed, ...labels } } });
}
