import type { ObjectRef } from "../kube/objects.ts";
import type { Actor, Component, ProviderName, UsedSource } from "../plan/fleet.ts";
import type { JsonObject } from "../util/json.ts";

/** Before a receipt's values change for the same evidence, freeze the released judge and raise this: `docs/receipts.md`. */
export const JUDGE_VERSION = 2;

/** One line of a run's evidence. `seq` counts from 1; `t` is milliseconds since the run began, on a steady clock. */
export type EvidenceRecord = { seq: number; t: number } & Entry;
export type RecordOf<T extends Entry["type"]> = Extract<EvidenceRecord, { type: T }>;

export type Entry =
  | RunEntry
  | ({ type: "component" } & Component)
  | ({ type: "source" } & UsedSource)
  | { type: "accommodation"; text: string }
  /** A phase lasts until the next begins. Each step is a phase. */
  | { type: "phase"; name: string }
  | { type: "cluster"; cluster: string; audited: boolean; registeredAs?: { namespace: string; name: string } }
  | WatchEntry
  | ObjectEntry
  | WriteEntry
  | BarrierEntry
  | ActionEntry
  | StepEndEntry
  /** A file beside the records, by its path inside the evidence folder. */
  | { type: "log"; file: string; digest: string }
  | EndEntry;

/** Always the first record. */
export type RunEntry = {
  type: "run";
  id: string;
  startedAt: string;
  planDigest: string;
  judge: number;
  provider: ProviderName;
  user: string;
  platform: string;
  version: string;
  /** Of the checkout that holds the scenario. */
  commit?: string;
  uncommittedChanges?: boolean;
  sabotage?: { name: string; does: string };
  /** The id of the run that this one reproduces. */
  reproduces?: string;
};

export type WatchEntry = {
  type: "watch";
  cluster: string;
  /** As `kindKey` writes it. `audit` stands for the audit log. */
  kind: string;
  /** `synced`: the records so far hold every object. `unserved`: the cluster lacks the kind. `gap`: events were lost. */
  state: "synced" | "unserved" | "gap";
  /** The kind's name in the audit log. */
  resource?: string;
  reason?: string;
};

/** One version of an object. Only allow-listed fields are kept. */
export type ObjectEntry = ObjectRef & {
  type: "object";
  cluster: string;
  change: "listed" | "added" | "modified" | "deleted";
  uid: string;
  rv: string;
  generation?: number;
  deleting?: true;
  /** A short digest of its labels and all that is neither metadata nor status. */
  content: string;
  /** Where there is no audit log: all its field managers, and those that wrote last. */
  managers?: { all: string[]; last: string[] };
  /** By field path; an absent path had no value. */
  fields: JsonObject;
  /** What is worked out from a well-known kind: see `facts.ts`. */
  facts?: JsonObject;
};

/** A line of an API server's audit log. */
export type WriteEntry = {
  type: "write";
  cluster: string;
  actor: Actor;
  verb: string;
  group: string;
  resource: string;
  subresource?: string;
  namespace?: string;
  name?: string;
  code: number;
  /** Kept for the harness's own writes. */
  auditId?: string;
};

/** Proof that the recorder had caught up with all that a cluster held at `since`. */
export type BarrierEntry = {
  type: "barrier";
  cluster: string;
  since: number;
  /** How many object and write records the recorder had made for the cluster. */
  count: number;
};

/** Something that a step did or looked at. */
export type ActionEntry = { type: "action"; step: string; action: string; cluster?: string; data: JsonObject };

export type StepEndEntry = {
  type: "step-end";
  step: string;
  /** `halted`: the step stopped waiting, because a claim was already broken or it could not act. */
  outcome: "settled" | "timeout" | "halted";
  /** What the probe of the rig found wrong. */
  faults: string[];
  /** Time spent waiting for claims to hold, then for the quiet window to pass. */
  waitedMs: number;
  quietMs: number;
};

/** Always the last record. `halted`: a step did not pass, so the later ones were not run. */
export type EndEntry = { type: "end"; outcome: "finished" | "halted" | "interrupted" | "error"; reason?: string };
