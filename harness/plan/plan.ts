import type { LocalChart } from "../artifacts/chart.ts";
import type { KindRef } from "../kube/objects.ts";
import type { JsonObject } from "../util/json.ts";
import type { DeliveryName } from "./delivery.ts";
import type { Capability, ClusterSpec, PodSelector, SourceRequest } from "./fleet.ts";
import type { Revision } from "./revision.ts";
import type { PlannedStep } from "./step.ts";

/** A scenario with every file read and every expectation worked out. Plain JSON, stored in the evidence. */
export type Plan = {
  apiVersion: "fleetproof/v1";
  kind: "Plan";
  name: string;
  description?: string;
  delivery: DeliveryName;
  kubernetesVersion?: string;
  /** Set when the command line resized the fleet. */
  fleetSize?: number;
  clusters: ClusterSpec[];
  /** Those that a step adds. */
  laterClusters: ClusterSpec[];
  requires: Capability[];
  runPods: PodSelector[];
  charts: LocalChart[];
  sources: SourceRequest[];
  records: ProfileRecord[];
  revisions: Revision[];
  watches: Watch[];
  steps: PlannedStep[];
};

export type ProfileRecord = { name: string; base?: string; variant?: JsonObject };

/** Objects to record, and which of their fields. Without a name or labels, all of the kind. */
export type Watch = KindRef & {
  on: "management" | "workload";
  namespace?: string;
  name?: string;
  labels?: Record<string, string>;
  fields: string[];
};
