import { type Plan, type Publication, revisionOf } from "../../plan/plan.ts";
import type { Claim } from "../claim.ts";
import { appliedClaim } from "./applied.ts";
import { approvedClaim, changesOnlyClaim, checksClaim } from "./approval.ts";
import { argoCdWroteClaim, syncedClaim } from "./argocd.ts";
import { earlierApprovalClaim, newDigestClaim, publishedClaim, refusedClaim } from "./publication.ts";

/** A revision's way from its checks to the management cluster. */
export function publicationClaims(plan: Plan, release: Publication): Claim[] {
  const revision = revisionOf(plan, release.revision);
  const previous = revision.previous === undefined ? undefined : revisionOf(plan, revision.previous);
  return [
    checksClaim(revision, release),
    ...(release.changesOnly ? [changesOnlyClaim(revision, release)] : []),
    refusedClaim(revision),
    ...(previous ? [earlierApprovalClaim(revision, previous)] : []),
    approvedClaim(revision, release),
    publishedClaim(revision),
    // A deleted profile may be rolled out again as it was.
    ...(previous && previous.digest !== revision.digest ? [newDigestClaim(revision, previous)] : []),
    appliedClaim(revision, plan.delivery),
    ...(plan.delivery === "argocd" ? [syncedClaim(revision), argoCdWroteClaim(revision, previous)] : []),
  ];
}
