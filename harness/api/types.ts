import type { ExpectedCell } from "../judge/matrix.ts";
import type { Receipt } from "../receipt/schema.ts";
import type { RunOptions as RunnerOptions } from "../runner/options.ts";
import type { PlanOptions as Variation } from "../scenario/make-plan.ts";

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

export interface VerifyOptions {
  /** As `--key`: the file of a public key that must have signed. */
  key?: string;
  /** As `--policy`. */
  policy?: string;
}

export interface VerifyResult {
  /** The receipt is sound, meets the key and the policy, and its verdict is `pass`. */
  passed: boolean;
  /** Why the receipt is not sound, or misses the key or the policy. */
  problems: string[];
  /** Present only when there are no problems. Its verdict may be any of the three. */
  receipt?: Receipt;
}
