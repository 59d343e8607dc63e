import { claimId } from "../judge/judge.ts";
import { expectedMatrix } from "../judge/matrix.ts";
import { objectionsTo } from "../plan/objections.ts";
import { revisionOf } from "../plan/plan.ts";
import { tally } from "../plan/signed-approvals.ts";
import { publicationsOf } from "../plan/step-kinds.ts";
import type { Planned } from "../scenario/make-plan.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import { digestOfJson } from "../util/digest.ts";
import type { PlanResult } from "./types.ts";

/** The public face of a plan, for the API and for `plan --json`. */
export function outlineOf({ plan, approvals, warnings }: Planned): PlanResult {
  return {
    scenario: plan.name,
    digest: digestOfJson(plan),
    clusters: [...plan.clusters, ...plan.laterClusters].map(({ name }) => name),
    requires: plan.requires,
    revisions: plan.steps.flatMap((step) =>
      publicationsOf(step).map((publication) => {
        const revision = revisionOf(plan, publication.revision);
        const { id, digest, ociDigest, changed } = revision;
        const { shortfall } = tally(plan, publication, approvals.get(id) ?? []);
        const objections = [...objectionsTo(revision, publication), ...(shortfall ? [shortfall] : [])];
        return { id, step: step.name, digest, ociDigest, changed, objections };
      }),
    ),
    claims: plan.steps.flatMap((step) =>
      claimsOf(plan, step).map((claim) => ({ id: claimId(step, claim), says: claim.says, expected: claim.expected })),
    ),
    matrix: expectedMatrix(plan),
    warnings,
  };
}
