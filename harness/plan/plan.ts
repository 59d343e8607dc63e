import type { LocalChart } from "../artifacts/local-chart.ts";
import type { KindRef, KubeObject, ObjectRef } from "../kube/objects.ts";
import type { Feature } from "../sveltos/profile.ts";
import type { VersionName } from "../sveltos/versions.ts";
import type { JsonObject } from "../util/json.ts";
import type { DeliveryName } from "./delivery.ts";
import type { Capability, ClusterSpec, PodSelector, SourceRequest } from "./fleet.ts";
import type { PlannedRelease, PlannedStep } from "./step.ts";

/** A scenario with every file read and every expectation worked out. Plain JSON, stored in the evidence. */
export type Plan = {
  apiVersion: "fleetproof/v1";
  kind: "Plan";
  name: string;
  description?: string;
  delivery: DeliveryName;
  kubernetesVersion?: string;
  /** Absent for the default, or for whichever existing clusters have. */
  sveltosVersion?: VersionName;
  /** Set when the command line resized the fleet. */
  fleetSize?: number;
  clusters: ClusterSpec[];
  /** Those that a step adds. */
  laterClusters: ClusterSpec[];
  requires: Capability[];
  runPods: PodSelector[];
  charts: LocalChart[];
  sources: SourceRequest[];
  /** What Flux sources and remote URLs serve from the user's disk. */
  trees?: Tree[];
  /** The Secrets and ConfigMaps that stand in for the user's own, in words. */
  placeholders?: string[];
  records: ProfileRecord[];
  revisions: Revision[];
  watches: Watch[];
  steps: PlannedStep[];
};

/** Files, whole, so that a receipt can be reproduced without them. One that holds a secret is hashed. */
export type Tree = {
  digest: string;
  files: LocalChart["files"];
  /** Set where its one file is served as it is, in place of this remote URL's. */
  url?: string;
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

export const POLICY_CHECKS = [
  "schema-valid",
  "chart-version-pinned",
  "selector-not-empty",
  "no-inline-credential",
] as const;

export type PolicyCheck = (typeof POLICY_CHECKS)[number];

export type Revision = {
  /** `<record>/<name>` */
  id: string;
  record: string;
  number: number;
  /** As `r2-4a7541e862f9`. */
  name: string;
  digest: string;
  ociDigest: string;
  /** Only where `objects` has a value sealed that enters `digest` in clear. See `hasItsDigest`. */
  sealedDigest?: string;
  /** The id of the record's revision before this one. */
  previous?: string;
  /** The paths at which it differs from that one. */
  changed: string[];
  origin: { file?: string; change?: string; promotedFrom?: string; returnsTo?: string };
  profile: ObjectRef;
  /** With secret values hashed. The profile is last. */
  objects: KubeObject[];
  /** The digests of the local charts that it installs, by `<name>:<version>`. */
  charts: Record<string, string>;
  /** What the offline policy checks found. */
  checks: { name: PolicyCheck; problems: string[] }[];
  deploys: Deploys;
};

/** What a revision puts on a cluster, as far as its text tells. */
export type Deploys = {
  /** For each feature, digests of its part of the spec and of that with the objects it names. */
  features: Partial<Record<Feature, { spec: string; whole: string }>>;
  releases: PlannedRelease[];
  objects: Expectation[];
  /** Templates, remote sources or Kustomize deploy objects that the plan cannot list. */
  unlisted: boolean;
  /** All of it has `deploymentType: Local`, so Sveltos need write nothing to the cluster itself. */
  managementOnly?: true;
  /** The records that it depends on. */
  dependsOn: string[];
  detectsDrift: boolean;
};

export type { PlannedRelease };

/** An object that must exist, with these values at these paths. */
export type Expectation = ObjectRef & { fields: JsonObject };

export function revisionOf(plan: { revisions: Revision[] }, id: string): Revision {
  const revision = plan.revisions.find((candidate) => candidate.id === id);
  if (!revision) throw new RangeError(`The plan has no revision ${id}`);
  return revision;
}
