import type { ChartFingerprint } from "../artifacts/chart-fingerprint.ts";
import { type KubeObject, kindKey, type ObjectRef } from "../kube/objects.ts";
import { hashSecrets } from "../kube/secrets.ts";
import type { Feature } from "../sveltos/profile.ts";
import { digestOfJson } from "../util/digest.ts";
import type { JsonObject } from "../util/json.ts";
import type { RecordOf } from "./entries.ts";

/** One version of an object, with what the recorder worked out from its kind. */
export type Version<Facts = JsonObject | undefined> = Omit<RecordOf<"object">, "facts"> & { facts: Facts };

export type ProfileFacts = {
  /** A digest that a profile shares with each ClusterSummary that has taken its spec. */
  spec: string;
  /** SveltosClusters, as `<namespace>/<name>`. */
  selects: string[];
  messages: string[];
};

export type FeatureFacts = { status: string; hash?: string; failure?: string };

export type SummaryFacts = {
  spec: string;
  /** As `<namespace>/<name>`. */
  cluster: string;
  suspended: boolean;
  features: Partial<Record<Feature, FeatureFacts>>;
  messages: string[];
};

export type WorkloadFacts = {
  /** Its controller has seen this generation, and no pod of an older one is left. */
  current: boolean;
  wanted: number;
  available: number;
  /** The profile that deployed it, for those that do not come from a chart. */
  owner?: string;
  problem?: string;
};

export type ReleaseFacts = {
  release: string;
  revision: number;
  status: string;
  chart: string;
  chartVersion: string;
  /** Leaves, by path. A string that the plan does not hold is sealed. */
  values: JsonObject;
  fingerprint: ChartFingerprint;
  objects: number;
  workloads: ObjectRef[];
};

/** Of a ResourceSummary. Objects are named by `driftKey`. */
export type DriftReportFacts = {
  /** Its ClusterSummary, as `<namespace>/<name>`. */
  summary: string;
  listed: number;
  /** Listed objects whose baseline the agent has not taken yet. */
  unwatched: string[];
  changed: Feature[];
};

export type ApplicationFacts = {
  sync?: string;
  revision?: string;
  phase?: string;
  applied?: string;
  messages: string[];
};

/** Of a ConfigMap or a Secret. */
export type DataFacts = { data: string };

export function dataDigest({ kind, data = {}, binaryData = {} }: KubeObject): string {
  return digestOfJson(hashSecrets({ data: data ?? {}, binaryData }, kind));
}

/** Without the namespace, which Sveltos's lists may leave out. */
export function driftKey(ref: ObjectRef): string {
  return `${kindKey(ref)}/${ref.name}`;
}
