import type { DeliveryName } from "../../plan/delivery.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import type { Claim } from "../claim.ts";
import { appliedClaim } from "./applied.ts";
import { approvedClaim, changesOnlyClaim, checksClaim } from "./approval.ts";
import { argoCdWroteClaim, syncedClaim } from "./argocd.ts";
import { earlierApprovalClaim, newDigestClaim, publishedClaim, refusedClaim } from "./publication.ts";

const DELIVERY_CLAIMS: Record<DeliveryName, (revision: Revision, previous: Revision | undefined) => Claim[]> = {
  direct: () => [],
  argocd: (revision, previous) => [syncedClaim(revision), argoCdWroteClaim(revision, previous)],
};

/** A revision's way from its checks to the management cluster. */
export function publicationClaims(plan: Plan, publication: Publication): Claim[] {
  const revision = revisionOf(plan, publication.revision);
  const previous = revision.previous === undefined ? undefined : revisionOf(plan, revision.previous);
  return [
    checksClaim(revision, publication),
    ...(publication.changesOnly ? [changesOnlyClaim(revision, publication)] : []),
    refusedClaim(revision),
    ...(previous ? [earlierApprovalClaim(revision, previous)] : []),
    approvedClaim(plan, revision, publication),
    publishedClaim(revision),
    // A deleted profile may be rolled out again as it was.
    ...(previous && previous.digest !== revision.digest ? [newDigestClaim(revision, previous)] : []),
    appliedClaim(revision, plan.delivery),
    ...DELIVERY_CLAIMS[plan.delivery](revision, previous),
  ];
}
