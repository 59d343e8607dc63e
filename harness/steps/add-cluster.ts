import { z } from "zod";
import { type Claim, pending } from "../claims/claim.ts";
import { describeLabels, hasLabels } from "../claims/cluster/labels.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import { clusterKindOf } from "../sveltos/cluster.ts";
import { readyField } from "../sveltos/registration.ts";
import { labelPath } from "../util/field-path.ts";
import { cluster } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { declareClusters } from "./model/clusters.ts";
import { defineStep } from "./model/step-kind.ts";

export const addCluster = defineStep({
  fields: changeFields.extend({ clusters: z.array(cluster).min(1) }),
  plan(input, planner, at) {
    planner.requires.add("cluster-lifecycle");
    const specs = input.clusters.flatMap((one, index) => declareClusters(planner, one, [...at, "clusters", index]));
    for (const spec of specs) {
      if (planner.removed.has(spec.name))
        planner.refuse(
          [...at, "clusters"],
          `"${spec.name}" was removed, and its recording goes on; choose another name`,
        );
      planner.laterClusters.push(spec);
      planner.watch("management", {
        ...clusterKindOf(spec),
        fields: [readyField(spec), ...Object.keys(spec.labels).map(labelPath)],
      });
    }
    return { clusters: specs.map(({ name }) => name) };
  },
  writes: ({ clusters }) => [`register ${clusters.join(", ")}`],
  async act({ clusters }, context) {
    await Promise.all(specsOf(context.plan, clusters).map((spec) => context.addCluster(spec)));
    return "acted";
  },
  claims: ({ clusters }, plan) => specsOf(plan, clusters).map(joinedClaim),
});

function specsOf({ laterClusters }: Plan, names: string[]): ClusterSpec[] {
  return laterClusters.filter(({ name }) => names.includes(name));
}

function joinedClaim(spec: ClusterSpec): Claim {
  const { name: cluster, labels } = spec;
  return {
    name: "joined",
    cluster,
    says: `${cluster} is registered with Sveltos during the step.`,
    expected: `a new ${clusterKindOf(spec).kind}, ready, with ${describeLabels(labels)}`,
    standIns: [spec.kind ? "cluster-api" : "heartbeat"],
    check(window) {
      const ref = window.registration(cluster);
      const [start, now] = [window.atStart(MANAGEMENT, ref), window.latest(MANAGEMENT, ref)];
      if (start) return pending("it was registered before the step", start);
      return now?.fields[readyField(spec)] === true
        ? hasLabels(window, cluster, labels)
        : pending("it is not ready", now);
    },
  };
}
