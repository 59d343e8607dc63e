import type { Window } from "../../evidence/window.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import { broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

export function refusedClaim(revision: Revision): Claim {
  return {
    name: "refused-before-approval",
    says: `Publishing ${revision.id} is tried before its approval, and is refused: the registry does not have it.`,
    expected: `a refusal, and no ${revision.name} in the registry`,
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const [refused, probed, approved] = [
        window.action("refused"),
        window.action("probed"),
        window.action("approved"),
      ];
      if (!refused || !probed || probed.seq < refused.seq || (approved && approved.seq < probed.seq))
        return pending("no refusal was seen before the approval");
      // A return to an earlier revision has that one's digest, which the registry rightly has already.
      const publishedEarlier = window.history
        .all("published")
        .some(
          ({ data, seq }) =>
            seq <= window.from &&
            data.ociDigest === revision.ociDigest &&
            data.revision.startsWith(`${revision.record}/`),
        );
      if (probed.data.tag !== false || (probed.data.digest !== false && !publishedEarlier))
        return broken("the registry had it before its approval", probed);
      return satisfied(`refused (${refused.data.reason}); the registry answered 404`, refused, probed);
    },
  };
}

export function earlierApprovalClaim(revision: Revision, previous: Revision): Claim {
  return {
    name: "needs-own-approval",
    says: `The approval of ${previous.id} does not cover ${revision.id}.`,
    expected: `a refusal while ${previous.id} stands approved`,
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const refused = window.action("refused");
      const standing = window.history.first("approved", previous);
      if (!refused || !standing || refused.seq < standing.seq)
        return pending("no refusal followed the earlier approval");
      return satisfied(`refused, although ${previous.id} was approved`, standing, refused);
    },
  };
}

export function publishedClaim(revision: Revision): Claim {
  return {
    name: "published",
    says: `Once approved, ${revision.id} is published as an OCI artifact.`,
    expected: `the registry has ${revision.ociDigest}`,
    reads: [],
    check(window) {
      const early = publishedUnapproved(window);
      if (early) return early;
      const [published, found] = [window.action("published"), window.action("found")];
      if (!published || !found) return pending("it was not published");
      if (published.data.ociDigest !== revision.ociDigest)
        return broken(`it was published as ${published.data.ociDigest}`, published);
      if (found.data.digest !== true || found.data.lasting === false)
        return broken("the registry took it, but does not have it", published, found);
      return satisfied(`the registry has ${published.data.reference}`, published, found);
    },
  };
}

export function newDigestClaim(revision: Revision, previous: Revision): Claim {
  return {
    name: "new-digest",
    says: `${revision.id} is published at another digest than ${previous.id}.`,
    expected: `not ${previous.ociDigest}`,
    reads: [],
    check(window) {
      const published = window.action("published");
      const earlier = window.history.first("published", previous);
      if (!published || !earlier) return pending("both were not published");
      const same = [previous.ociDigest, earlier.data.ociDigest].includes(published.data.ociDigest);
      return (same ? broken : satisfied)(published.data.ociDigest, earlier, published);
    },
  };
}

function publishedUnapproved(window: Window): Finding | undefined {
  const [published, approved] = [window.action("published"), window.action("approved")];
  return published && !(approved && approved.seq < published.seq)
    ? broken("it was published before it was approved", published)
    : undefined;
}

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
