import type { ChartFingerprint } from "../artifacts/local-chart.ts";
import type { KubeObject, ObjectRef } from "../kube/objects.ts";
import { hashSecrets } from "../kube/secrets.ts";
import { digestOfJson } from "../util/digest.ts";
import type { JsonObject } from "../util/json.ts";
import type { RecordOf } from "./entries.ts";

export {
  type DriftReportFacts,
  driftKey,
  type FeatureFacts,
  type ProfileFacts,
  type SummaryFacts,
} from "../sveltos/status.ts";

/** One version of an object, with what the recorder worked out from its kind. */
export type Version<Facts = JsonObject | undefined> = Omit<RecordOf<"object">, "facts"> & { facts: Facts };

export type WorkloadFacts = {
  /** Its controller has seen this generation, and no pod of an older one is left. */
  current: boolean;
  /** Only its controller's look at this generation is missing, as after an annotation. */
  unseen?: true;
  wanted: number;
  available: number;
  /** The profile that deployed it, for those that do not come from a chart. */
  owner?: string;
  problem?: string;
};

/** `kept`: Helm leaves it when the release goes. A hook comes and goes by itself, and `crds/` is installed only once. */
export type ChartObject = ObjectRef & { role?: "kept" | "hook" | "crd" };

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
  /** Judge 1's evidence lacks it. */
  manifest?: ChartObject[];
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
