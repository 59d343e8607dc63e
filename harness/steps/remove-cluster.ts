import { allOf, type Claim, pending, satisfied } from "../claims/claim.ts";
import { registeredName } from "../claims/cluster/authorship.ts";
import { afterWrite } from "../claims/objects/written.ts";
import type { SummaryFacts } from "../evidence/facts.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import { clusterKindOf } from "../sveltos/cluster.ts";
import { CLUSTER_SUMMARY } from "../sveltos/names.ts";
import { someClusters } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { allActed } from "./model/context.ts";
import { defineStep } from "./model/step-kind.ts";

export const removeCluster = defineStep({
  fields: changeFields.extend({ clusters: someClusters }),
  plan(input, planner, at) {
    planner.requires.add("cluster-lifecycle");
    const clusters = planner.clustersNamed(input.clusters, [...at, "clusters"]);
    for (const name of clusters) {
      planner.watch("management", { ...clusterKindOf(planner.clusters.get(name) ?? {}), fields: [] });
      planner.removed.add(name);
    }
    return { clusters };
  },
  writes: ({ clusters }) => [`delete the SveltosCluster of ${clusters.join(", ")}`],
  act: ({ clusters }, context) =>
    allActed(clusters.map((cluster) => context.delete([MANAGEMENT], context.window.registration(cluster)))),
  claims: ({ clusters }, plan) =>
    clusters.map((name) =>
      removedClaim(
        name,
        [...plan.clusters, ...plan.laterClusters].find((one) => one.name === name),
      ),
    ),
});

function removedClaim(cluster: string, spec: Partial<ClusterSpec> = {}): Claim {
  return {
    name: "removed",
    cluster,
    says: `${cluster} is no longer registered, and Sveltos keeps no ClusterSummary for it.`,
    expected: `its ${clusterKindOf(spec).kind} deleted, and no ClusterSummary`,
    reads: [MANAGEMENT],
    check(window) {
      const ref = window.registration(cluster);
      return afterWrite(window, MANAGEMENT, ref, (write) => {
        const last = window.changes(MANAGEMENT, ref).at(-1);
        const watch = window.watching(MANAGEMENT, CLUSTER_SUMMARY);
        const summaries = window
          .all<SummaryFacts>(MANAGEMENT, CLUSTER_SUMMARY)
          .filter(({ facts }) => facts.cluster === registeredName(window, cluster));
        return allOf([
          last?.change === "deleted"
            ? satisfied("it was deleted", write, last)
            : pending("it is still registered", last),
          watch ? satisfied("no ClusterSummary", watch) : pending("ClusterSummaries are not being watched"),
          ...summaries.map((summary) => pending(`ClusterSummary ${summary.name} is still there`, summary)),
        ]);
      });
    },
  };
}
