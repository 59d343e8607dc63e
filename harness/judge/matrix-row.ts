import type { Verdict } from "../claims/claim.ts";

/** What the plan expects of one cluster at one checkpoint. */
export interface ExpectedCell {
  checkpoint: string;
  cluster: string;
  environment: string;
  /** The step that last changed, or will next change, this cluster. */
  wave: string;
  expectedRevision: string;
  expectedValue: string;
}

export interface MatrixRow extends ExpectedCell {
  observed: string;
  verdict: Verdict;
}
