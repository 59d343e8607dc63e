import { envelopesOf } from "../claims/revision/approval.ts";
import type { History } from "../evidence/history.ts";
import { type Plan, revisionOf } from "../plan/plan.ts";
import { tally } from "../plan/signed-approvals.ts";
import { publicationsOf } from "../plan/step-kinds.ts";

/** Who stands behind a revision. */
export interface SignOff {
  /** Only ever declared. */
  proposedBy?: string;
  /** Whether the approvers signed, with keys that the scenario names. If not, they are only declared. */
  signed: boolean;
  /** Empty if the run did not approve it, or lacked the signatures to. `key` is the fingerprint of the key that signed. */
  approvers: { by: string; reason?: string; key?: string }[];
}

export function signOffOf(plan: Plan, history: History, revisionId: string): SignOff {
  const publication = plan.steps.flatMap(publicationsOf).find(({ revision }) => revision === revisionId);
  const proposedBy = publication?.proposedBy;
  const approved = history.first("approved", revisionOf(plan, revisionId))?.data;
  if (!approved || !publication) return { proposedBy, signed: false, approvers: [] };
  if (!publication.approval.signed)
    return { proposedBy, signed: false, approvers: [{ by: approved.by, reason: approved.reason }] };
  const { accepted, shortfall } = tally(plan, publication, envelopesOf(history, revisionId));
  if (shortfall) return { proposedBy, signed: false, approvers: [] };
  return { proposedBy, signed: true, approvers: accepted.map(({ by, reason, key }) => ({ by, reason, key })) };
}

/** The receipt's `approvers`. */
export function approversNote(plan: Plan): string {
  const signed = plan.steps.flatMap(publicationsOf).map(({ approval }) => approval.signed !== undefined);
  if (!signed.includes(true)) return "Approvers are declared in the scenario, not authenticated.";
  return signed.includes(false)
    ? "Some approvals must be signed, with keys that the scenario names. The others are declared, not authenticated."
    : "Approvals must be signed, with keys that the scenario names.";
}
