import type { History } from "../evidence/history.ts";
import { type Plan, revisionOf } from "../plan/plan.ts";
import { publicationsOf } from "../plan/step-kinds.ts";

/** Who stands behind a revision. */
export interface SignOff {
  /** Only ever declared. */
  proposedBy?: string;
  /** Whether the approvers signed, with keys that the scenario names. If not, they are only declared. */
  signed: boolean;
  /** Empty if the run did not approve it. `key` is the fingerprint of the key that signed. */
  approvers: { by: string; reason?: string; key?: string }[];
}

export function signOffOf(plan: Plan, history: History, revisionId: string): SignOff {
  const publication = plan.steps.flatMap(publicationsOf).find(({ revision }) => revision === revisionId);
  const approved = history.first("approved", revisionOf(plan, revisionId))?.data;
  const approvers = approved ? [{ by: approved.by, reason: approved.reason }] : [];
  return { proposedBy: publication?.proposedBy, signed: false, approvers };
}

/** The receipt's `approvers`. */
export function approversNote(_plan: Plan): string {
  return "Approvers are declared in the scenario, not authenticated.";
}
