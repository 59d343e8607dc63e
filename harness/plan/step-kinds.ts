import type { ObjectRef } from "../kube/objects.ts";
import type { VersionName } from "../sveltos/versions.ts";
import type { Json, JsonObject } from "../util/json.ts";
import type { Expectation, PolicyCheck } from "./plan.ts";
import type { LabelChange, Outcome, PlannedStep } from "./step.ts";

// The kinds of stored step that others ask about. Any other kind keeps its type in its own file, under steps/.

/** So many of these approvers must sign. `publicKey` is SPKI, in base64. */
export type Quorum = { count: number; approvers: { name: string; publicKey: string }[] };

/** It has `by`, who is only declared, or else `signed`. */
export type Approval = { by?: string; reason?: string; digest?: string; waive?: PolicyCheck[]; signed?: Quorum };

/**
 * By a revision's id, the envelopes that are offered as its approvals. They are no part of the plan, so that
 * approving leaves the plan's digest as it was reviewed.
 */
export type OfferedApprovals = Map<string, Json[]>;

/** The part of a step that takes a revision through checks, approval, the registry and delivery. */
export type Publication = {
  revision: string;
  /** Declared, not authenticated. */
  proposedBy?: string;
  approval: Approval;
  changesOnly?: string[];
  /** For each new set that matches more clusters than it picks: those that it is to begin with. */
  picks?: { set: ObjectRef; clusters: string[] }[];
};

export type RolloutBasics = Publication & {
  /** The clusters that the profile selects afterwards. */
  selects: string[];
  workloads?: number;
  expect: Expectation[];
  quietMs: number;
};

export type Reach = {
  /** The clusters that get the revision. */
  reaches: string[];
  /** The clusters that lose the record. */
  withdraws: string[];
};

export type RolloutStep = PlannedStep & RolloutBasics & Reach & { kind: "rollout" };

export type WaveGate = {
  soakMs: number;
  deadlineMs: number;
  /** How many targets may fail. */
  failureBudget: number;
  /** The scenario expects these targets to fail, and so the gate to stay shut. */
  pausesOn?: { clusters: string[]; cause: string };
};

/** A rollout that later ones wait for. */
export type GatedStep = PlannedStep & RolloutBasics & Reach & { kind: "wave"; gate: WaveGate };

/** A rollout that Sveltos stops part of the way. `holds` keeps the earlier revision, as the plan cannot say who moves. */
export type PartialStep = PlannedStep &
  RolloutBasics & {
    kind: "partial-rollout";
    /** The clusters that Sveltos picks from. */
    among: string[];
    count: number;
    /** Words of the failure that keeps the others waiting. */
    failsWith?: string;
  };

export type ResumeStep = PlannedStep & { kind: "resume"; wave: string; deadlineMs: number; quietMs: number };

export type DriftStep = PlannedStep & {
  kind: "drift";
  clusters: string[];
  target: ObjectRef;
  /** Absent for a deletion. */
  set?: JsonObject;
  /** Sveltos must leave the change alone. */
  ignored?: true;
  /** By cluster, the planned values of drifted paths. A path left out must return to what it was. */
  restores: Record<string, Record<string, Json>>;
  quietMs: number;
};

export type CheckpointStep = PlannedStep & {
  kind: "checkpoint";
  value?: string;
  seenIn?: ObjectRef & { field: string };
  /** For each cluster that holds the value's release. */
  values: Record<string, { release: { namespace: string; name: string }; value: Json }>;
};

export type HoldStep = PlannedStep & { kind: "hold" | "lift-hold"; clusters: string[]; by: string; reason?: string };

export type DeleteStep = PlannedStep & { kind: "delete"; clusters: string[]; target: ObjectRef };

/** Many profiles at once, as a merge brings them. `redeploys` has each record that may change where it stays. */
export type SyncStep = PlannedStep &
  Pick<Outcome, "redeploys"> & {
    kind: "sync";
    publications: Publication[];
    /** From the management cluster. */
    deletes: ObjectRef[];
    /** `last`: it is made after the profiles are applied, and not before. */
    labelChanges: (LabelChange & { last?: true })[];
    /** Of the kinds that hold data. */
    mayRemove: Omit<ObjectRef, "apiVersion">[];
    /** Set on a baseline: after this long, a record that does not work counts as broken. */
    baselineMs?: number;
    quietMs: number;
  };

export type UpgradeStep = PlannedStep & { kind: "upgrade-sveltos"; to: VersionName };

export type AnyRollout = RolloutStep | GatedStep | PartialStep;
type KnownStep = AnyRollout | ResumeStep | DriftStep | CheckpointStep | HoldStep | DeleteStep | SyncStep | UpgradeStep;

export function isStep<Kind extends KnownStep["kind"]>(
  step: PlannedStep | undefined,
  ...kinds: Kind[]
): step is KnownStep & { kind: Kind } {
  return kinds.some((kind) => kind === step?.kind);
}

/** Whether a step approves and delivers a revision. */
export function isRollout(step: PlannedStep): step is AnyRollout {
  return isStep(step, "rollout", "wave", "partial-rollout");
}

export function publicationsOf(step: PlannedStep): Publication[] {
  if (isRollout(step)) return [step];
  return isStep(step, "sync") ? step.publications : [];
}

export function isBaseline(step: PlannedStep): step is SyncStep & { baselineMs: number } {
  return isStep(step, "sync") && step.baselineMs !== undefined;
}

/** What a step deletes from the management cluster. */
export function deletionsOf(step: PlannedStep): ObjectRef[] {
  if (isStep(step, "delete")) return [step.target];
  return isStep(step, "sync") ? step.deletes : [];
}
