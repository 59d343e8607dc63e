import type { ChartFingerprint } from "../artifacts/local-chart.ts";
import type { KindRef, ObjectRef } from "../kube/objects.ts";
import type { Feature } from "../sveltos/profile.ts";
import type { JsonObject } from "../util/json.ts";
import type { NodeSpec } from "./fleet.ts";
import type { StepOutages } from "./outages.ts";

export type PlannedRelease = {
  name: string;
  namespace: string;
  chart: string;
  version: string;
  /** Each leaf of its values, by path. */
  values: JsonObject;
  /** False when templates or Secrets add values that the plan cannot know. */
  valuesComplete: boolean;
  /** For a local chart. */
  fingerprint?: ChartFingerprint;
  /** It is a directory of a Flux source. Where the plan lacks its files, `chart` and `version` are empty. */
  fromFlux?: true;
};

/** What every stored step has. Its kind adds fields of its own. */
export type PlannedStep = Partial<Outcome> &
  StepOutages & {
    kind: string;
    name: string;
    timeoutMs: number;
    /** Each cluster that exists after the step, with the ids of the revisions that it then has. */
    holds: Record<string, string[]>;
    /** By cluster, then revision: the releases of one whose charts are named by templates. */
    releases?: Record<string, Record<string, PlannedRelease[]>>;
    /** How long a cluster must be watched before "nothing happened" means anything. */
    quietMs?: number;
    conditions?: Condition[];
    /** An earlier step, at whose start `throughout` and `never` begin. */
    since?: string;
    /** See `watchMs`. */
    forMs?: number;
    /** What Sveltos may delete and make again. A Helm release is named as `HELM_RELEASE`, and stands for its objects too. */
    mayRecreate?: ObjectRef[];
  };

/** What a step leads to, where that is worked out from what it writes. */
export type Outcome = {
  reaches: string[];
  /** What Sveltos deploys again, because an object that the profile refers to has changed. */
  redeploys: { cluster: string; record: string; features: Feature[] }[];
  labelled: LabelChange[];
  compliance: Compliance[];
  /** The clusters that are not compliant before or after the step, and are judged by `compliance` instead. */
  troubled: string[];
};

export const COMPLIANCE = ["compliant", "pending", "not-compliant"] as const;

export type Compliance = { cluster: string; record: string; is: (typeof COMPLIANCE)[number]; because?: string };

/** A null value removes the label. */
export type LabelChange = { cluster: string; labels: Record<string, string | null> };

/** For how long after it acts a step is watched, whatever its claims. A step with an outcome stores that as `quietMs`. */
export function watchMs(step: PlannedStep): number {
  return step.forMs ?? (step.redeploys && step.quietMs) ?? 0;
}

export type Tense = "eventually" | "throughout" | "never";

export type ObjectCondition = KindRef & {
  about: "objects";
  namespace?: string;
  name?: string;
  labels: Record<string, string>;
  fields: JsonObject;
  count?: number;
  absent?: true;
  show?: string[];
  changed?: string[];
  replaced?: true;
  unchanged?: true | string[];
  certificate?: { of: string; key: string };
  realNodesOnly?: true;
};

/** A CA goes by the name of the step that makes it. */
export type TrustCondition = { about: "trust"; authority: string; trusted: boolean; nodes: NodeSpec[] };

export type KeyCondition = { about: "key"; authority: string; nodes: NodeSpec[] };

/** One claim's worth: what must be so on one cluster. */
export type Condition = { id: string; tense: Tense; cluster: string } & (
  | ObjectCondition
  | TrustCondition
  | KeyCondition
);
