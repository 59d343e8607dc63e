import { type Plan, type Publication, revisionOf } from "../../plan/plan.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";

/** A rollback is exact: the very artifact that was published before. */
export function returnsClaims(plan: Plan, release: Publication): Claim[] {
  const revision = revisionOf(plan, release.revision);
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
        const then = window.history
          .of("action")
          .find(({ action, data }) => action === "published" && data.revision === earlier.id);
        if (!now || !then) return pending("they were not both published");
        const same =
          revision.digest === earlier.digest && [now, then].every(({ data }) => data.ociDigest === earlier.ociDigest);
        return (same ? satisfied : broken)(String(now.data.ociDigest), then, now);
      },
    },
  ];
}
