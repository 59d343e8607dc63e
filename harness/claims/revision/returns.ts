import type { Plan } from "../../plan/plan.ts";
import { revisionOf } from "../../plan/revision.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";

/** A rollback is exact: the very artifact that was published before. */
export function returnsClaims(plan: Plan, publication: Publication): Claim[] {
  const revision = revisionOf(plan, publication.revision);
  if (revision.origin.returnsTo === undefined) return [];
  const earlier = revisionOf(plan, revision.origin.returnsTo);
  return [
    {
      name: "returns-exactly",
      says: `${revision.id} is the very artifact that was published as ${earlier.id}.`,
      expected: earlier.ociDigest,
      standIns: [],
      reads: [],
      check(window) {
        const now = window.action("published");
        const then = window.history.first("published", earlier);
        if (!now || !then) return pending("they were not both published");
        const same =
          revision.digest === earlier.digest && [now, then].every(({ data }) => data.ociDigest === earlier.ociDigest);
        return (same ? satisfied : broken)(now.data.ociDigest, then, now);
      },
    },
  ];
}
