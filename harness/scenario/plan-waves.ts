import type { ObjectRef } from "../kube/objects.ts";
import type { PlannedStep, RolloutStep, StepBasics } from "../plan/plan.ts";
import type { Json } from "../util/json.ts";

export type WaveGate = {
  soakMs: number;
  deadlineMs: number;
  /** How many targets may fail. */
  failureBudget: number;
  /** The scenario expects these targets to fail, and so the gate to stay shut. */
  pausesOn?: { clusters: string[]; cause: string };
};

/** A rollout that later ones wait for. */
export type GatedStep = Omit<RolloutStep, "kind"> & { kind: "wave"; gate: WaveGate };

/** A rollout that Sveltos stops part of the way. `holds` keeps the earlier revision, as the plan cannot say who moves. */
export type PartialStep = Omit<RolloutStep, "kind" | "reaches" | "withdraws"> & {
  kind: "partial-rollout";
  /** The clusters that Sveltos picks from. */
  among: string[];
  count: number;
  /** Words of the failure that keeps the others waiting. */
  failsWith?: string;
};

export type ResumeStep = StepBasics & { kind: "resume"; wave: string; deadlineMs: number; quietMs: number };

export type CheckpointStep = StepBasics & {
  kind: "checkpoint";
  value?: string;
  seenIn?: ObjectRef & { field: string };
  /** For each cluster that holds the value's release. */
  values: Record<string, { release: { namespace: string; name: string }; value: Json }>;
};

export type HoldStep = StepBasics & { kind: "hold" | "lift-hold"; clusters: string[]; by: string; reason?: string };

export type WaveStep = GatedStep | PartialStep | ResumeStep | CheckpointStep | HoldStep;

const KINDS: string[] = [
  "wave",
  "partial-rollout",
  "resume",
  "checkpoint",
  "hold",
  "lift-hold",
] satisfies WaveStep["kind"][];

export function isWaveStep(step: PlannedStep): step is WaveStep {
  return KINDS.includes(step.kind);
}

/** Whether a step approves and delivers a revision. */
export function isRollout(step: PlannedStep): step is RolloutStep | GatedStep | PartialStep {
  return step.kind === "rollout" || step.kind === "wave" || step.kind === "partial-rollout";
}
