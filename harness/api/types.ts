import type { ExpectedCell } from "../judge/matrix.ts";
import type { Demand } from "../receipt/demands/demand.ts";
import type { Receipt } from "../receipt/schema.ts";
import type { RunOptions as RunnerOptions } from "../runner/options.ts";
import type { PlanOptions as Variation } from "../scenario/make-plan.ts";
import type { Json, JsonObject } from "../util/json.ts";

export interface PlanOptions extends Variation {
  /** Where the paths of a scenario that is given as an object start. By default the working directory. */
  folder?: string;
}

/** What a run will try to prove, as `plan --json` prints it. */
export interface PlanResult {
  /** Its name. */
  scenario: string;
  /** The receipt's `scenario.digest`. */
  digest: string;
  clusters: string[];
  /** The capabilities that a provider must have. */
  requires: string[];
  /** `digest` is what an approval names. A revision with objections is refused, and the run fails. */
  revisions: { id: string; step: string; digest: string; ociDigest: string; changed: string[]; objections: string[] }[];
  claims: { id: string; says: string; expected: string }[];
  matrix: ExpectedCell[];
  /** Signs that the run will fail, each with its file and line. */
  warnings: string[];
}

export interface RunOptions extends PlanOptions, Omit<RunnerOptions, "onEvent"> {
  onProgress?(message: string): void;
}

export interface ApproveOptions extends Pick<PlanOptions, "folder" | "sveltosVersion"> {
  /** The name of a `rollout` or `sync` step. */
  step: string;
  /** The file of the approver's private key. */
  key: string;
  /** By default the step's `approval.reason`. */
  reason?: string;
  /** By default the name that the step has for the key, or else its declared approver. */
  by?: string;
  /** Works out what would be approved, and signs nothing. */
  dryRun?: boolean;
}

/** To see a change takes no key. */
export type DryRunOptions = Omit<ApproveOptions, "key"> & { key?: string; dryRun: true };

/** With no key there is no approver, and there need be no reason. */
export type DryRunResult = Omit<ApproveResult, "by" | "reason" | "key"> & Partial<ApproveResult>;

/** What was approved, as `approve --json` prints it. */
export interface ApproveResult {
  step: string;
  by: string;
  reason: string;
  /** Its fingerprint. */
  key: string;
  /** Whether the step requires signed approvals. If not, a run does not read them. */
  required: boolean;
  /** The clusters that the step changes. */
  clusters: string[];
  revisions: RevisionReview[];
  /** The approvals that were written, one for each revision. */
  files: string[];
}

/** What an approver is shown of a revision. Secret values are sealed. */
export interface RevisionReview {
  id: string;
  digest: string;
  proposedBy?: string;
  /** The ids of other revisions. */
  replaces?: string;
  returnsTo?: string;
  promotedFrom?: string;
  /** A value that is left out is unset. */
  changes: { path: string; from?: Json; to?: Json }[];
  /** The files of its local charts and sources that differ from those of the revision that it replaces. */
  changedFiles: string[];
  /** Those files' texts, or every file of a first revision. One that is added has no `from`, and one that is removed no `to`. */
  fileChanges: { path: string; from?: string; to?: string }[];
  /** Of a record's first revision, which is all new. */
  objects?: JsonObject[];
  /** The digests of its local charts, by `<name>:<version>`. */
  charts: Record<string, string>;
  /** What the policy checks found, and the step waives. */
  waived: string[];
}

export interface VerifyOptions {
  /** As `--key`: the file of a public key that must have signed, or several. */
  key?: string | string[];
  /** As `--policy`: one file, or several. */
  policy?: string | string[];
}

export interface VerifyResult {
  /** The receipt is sound, meets the key and the policy, and its verdict is `pass`. */
  passed: boolean;
  /** Why the receipt is not sound, or misses the key or the policy. */
  problems: string[];
  /** What the policies demand, each met or missed. Present when one was given, and the receipt is sound. */
  demands?: Demand[];
  /** Present only when there are no problems. Its verdict may be any of the three. */
  receipt?: Receipt;
}
