import { MANAGEMENT } from "../../../kube/objects.ts";
import type { Watch } from "../../../plan/plan.ts";
import type { Planner } from "../../planner.ts";

/** Has objects recorded on clusters of either sort. */
export function watchOn(planner: Planner, clusters: string[], watch: Omit<Watch, "on">): void {
  for (const cluster of clusters) planner.watch({ ...watch, on: cluster === MANAGEMENT ? "management" : "workload" });
}
