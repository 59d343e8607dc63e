import type { ClusterSpec } from "../../../../plan/fleet.ts";
import type { StandInCluster, StandInHost } from "../contract.ts";

export const SECRET_VARIABLE = "FLEETPROOF_STAND_INS_SECRET";

/** All that the stand-ins' process knows of the run. */
export type Settings = Pick<
  StandInHost,
  "runPods" | "bwrap" | "classification" | "agentsInManagement" | "sveltosVersion"
> & {
  directory: string;
};

/** A cluster, as the process is told of it. */
export type Joining = Omit<StandInCluster, "admin"> & { spec: ClusterSpec };

/** With no real classifier, nothing would copy Classifiers to a workload cluster, or its reports back. */
export function reportsInManagement({ classification, agentsInManagement }: Settings): boolean {
  return classification === "agent-and-labeller" || (classification === "agent" && agentsInManagement);
}
