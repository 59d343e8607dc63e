import { failedChecks, undeclaredChanges, wrongDigest } from "../../plan/objections.ts";
import { POLICY_CHECKS, type Revision } from "../../plan/plan.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, pending, satisfied } from "../claim.ts";

export function checksClaim(revision: Revision, publication: Publication): Claim {
  const waived = publication.approval.waive ?? [];
  const required = POLICY_CHECKS.filter((name) => !waived.includes(name));
  return {
    name: "checks",
    says: `${revision.id} passes the policy checks before it is approved.`,
    expected: required.join(", ") + (waived.length > 0 ? `; waived: ${waived.join(", ")}` : ""),
    reads: [],
    check(window) {
      const validated = window.action("validated");
      const approved = window.action("approved");
      const problems = failedChecks(revision, publication);
      if (validated && validated.data.ok !== true) problems.unshift(`schema-valid: ${validated.data.message}`);
      if (problems.length > 0) return broken(listed(problems, "; "), validated);
      if (approved && !(validated && validated.seq < approved.seq))
        return broken("it was approved before it was checked", approved);
      return validated
        ? satisfied(`all ${required.length} passed`, validated)
        : pending("the management cluster has not checked it");
    },
  };
}

export function changesOnlyClaim(revision: Revision, publication: Publication): Claim {
  return {
    name: "changes-only",
    says: `${revision.id} differs from ${revision.previous} only where the scenario says.`,
    expected: `changes at ${publication.changesOnly?.join(", ")}, and nowhere else`,
    reads: [],
    check(window) {
      const departures = undeclaredChanges(revision, publication);
      const shownBy = window.action("validated");
      return departures.length > 0
        ? broken(listed(departures, "; "), shownBy)
        : satisfied(`changes at ${listed(revision.changed)}`, shownBy);
    },
  };
}

export function approvedClaim(revision: Revision, publication: Publication): Claim {
  const { by, digest = revision.digest } = publication.approval;
  return {
    name: "approved",
    says: `Exactly ${revision.id} is approved, by a declared approver, before it is published.`,
    expected: `an approval of ${digest} by ${by}`,
    reads: [],
    check(window) {
      const [approved, withheld, published] = [
        window.action("approved"),
        window.action("withheld"),
        window.action("published"),
      ];
      const [mismatch] = wrongDigest(revision, publication);
      if (mismatch) return broken(mismatch, withheld);
      if (published && !(approved && approved.seq < published.seq))
        return broken("it was published with no approval", published);
      if (!approved)
        return pending(withheld ? `approval was withheld: ${withheld.data.reason}` : "no approval", withheld);
      const exact =
        approved.data.digest === digest && approved.data.revision === revision.id && approved.data.by === by;
      return (exact ? satisfied : broken)(`${approved.data.by} approved ${approved.data.digest}`, approved);
    },
  };
}
