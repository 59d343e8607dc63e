import type { ClusterSpec, StandInActor } from "../../../../plan/fleet.ts";
import type { StandInCluster, StandInHost, SuppliedAgent } from "../contract.ts";

export const SECRET_VARIABLE = "FLEETPROOF_STAND_INS_SECRET";

/** All that the stand-ins' process knows of the run. */
export type Settings = Pick<
  StandInHost,
  "runPods" | "bwrap" | "classification" | "agentsInManagement" | "sveltosVersion" | "replaced"
> & {
  directory: string;
};

/** A cluster, as the process is told of it. */
export type Joining = Omit<StandInCluster, "admin"> & { spec: ClusterSpec; driftManager?: SuppliedAgent | undefined };

/** With no real classifier, nothing would copy Classifiers to a workload cluster, or its reports back. */
export function reportsInManagement({ classification, agentsInManagement }: Settings): boolean {
  return classification === "agent-and-labeller" || (classification === "agent" && agentsInManagement);
}

export function isReplaced(actor: StandInActor, { replaced = [] }: Settings): boolean {
  return replaced.includes(actor);
}
