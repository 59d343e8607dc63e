import type { KeyObject } from "node:crypto";
import type { History } from "../../evidence/history.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Receipt } from "../schema.ts";

/** A sound run, as a policy sees it. */
export interface Audit {
  receipt: Receipt;
  plan: Plan;
  history: History;
  /** Whether this key has signed the receipt. */
  hasSigned(key: KeyObject): boolean;
  /** Some key that the auditor trusts has. */
  signerIsKnown: boolean;
  now: number;
}
