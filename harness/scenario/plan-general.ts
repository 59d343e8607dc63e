import { describeRef, type KindRef, type KubeObject, type ObjectRef, refOf } from "../kube/objects.ts";
import type { NodeSpec } from "../plan/fleet.ts";
import type { PlannedStep, StepBasics } from "../plan/plan.ts";
import type { Feature } from "../sveltos/profile.ts";
import type { JsonObject } from "../util/json.ts";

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

/** An authority goes by the name of the step that makes it. */
export type TrustCondition = { about: "trust"; authority: string; trusted: boolean; nodes: NodeSpec[] };
export type KeyCondition = { about: "key"; authority: string; nodes: NodeSpec[] };

/** One claim's worth: what must be so on one cluster. */
export type Condition = { id: string; tense: Tense; cluster: string } & (
  | ObjectCondition
  | TrustCondition
  | KeyCondition
);

export const COMPLIANCE = ["compliant", "pending", "not-compliant"] as const;
export type Compliance = { cluster: string; record: string; is: (typeof COMPLIANCE)[number]; because?: string };

/** A null value removes the label. */
export type LabelChange = { cluster: string; labels: Record<string, string | null> };

/** What a general step leads to. Arrivals and departures follow from `holds`. */
export type Outcome = {
  reaches: string[];
  /** What Sveltos deploys again, because an object that the profile refers to has changed. */
  redeploys: { cluster: string; record: string; features: Feature[] }[];
  labelled: LabelChange[];
  compliance: Compliance[];
  /** The clusters that are not compliant before or after the step, and are judged by `compliance` instead. */
  troubled: string[];
  conditions: Condition[];
  since?: string;
  quietMs: number;
};

export type Deed =
  | { kind: "apply"; clusters: string[]; objects: KubeObject[] }
  | { kind: "patch"; clusters: string[]; target: ObjectRef; set: JsonObject; remove: string[] }
  | { kind: "delete"; clusters: string[]; target: ObjectRef }
  | { kind: "make-authority"; clusters: string[]; targets: ObjectRef[] }
  | { kind: "label"; changes: LabelChange[] }
  | { kind: "add-cluster"; clusters: string[] }
  | { kind: "remove-cluster"; clusters: string[] }
  | { kind: "expect" };

export type GeneralStep = StepBasics & Outcome & Deed;
export type DeedOf<Kind extends Deed["kind"]> = Extract<Deed, { kind: Kind }>;

export function isGeneralStep(step: PlannedStep): step is GeneralStep {
  return "conditions" in step;
}

/** The objects that a step writes on each of its clusters. */
export function targetsOf(deed: Deed): ObjectRef[] {
  if (deed.kind === "apply") return deed.objects.map(refOf);
  if (deed.kind === "make-authority") return deed.targets;
  return "target" in deed ? [deed.target] : [];
}

/** What a step writes, in words. */
export function changesOf(step: GeneralStep): string[] {
  if (step.kind === "expect") return [];
  if (step.kind === "label") return step.changes.map(({ cluster }) => `change the labels of ${cluster}`);
  const clusters = step.clusters.join(", ");
  if (step.kind === "add-cluster") return [`register ${clusters}`];
  if (step.kind === "remove-cluster") return [`delete the SveltosCluster of ${clusters}`];
  const verb = { apply: "apply", patch: "change", delete: "delete", "make-authority": "apply" }[step.kind];
  return targetsOf(step).map((ref) => `${verb} ${describeRef(ref)} on ${clusters}`);
}

export function provesSomething({ reaches, labelled, conditions }: GeneralStep): boolean {
  const awaitsSomething = (one: Condition): boolean =>
    one.tense === "eventually" && (one.about === "objects" ? !one.absent : one.about === "trust" && one.trusted);
  return reaches.length > 0 || labelled.length > 0 || conditions.some(awaitsSomething);
}
