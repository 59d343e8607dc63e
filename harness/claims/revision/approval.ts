import type { Action } from "../../evidence/actions.ts";
import type { History } from "../../evidence/history.ts";
import type { Window } from "../../evidence/window.ts";
import { failedChecks, undeclaredChanges, wrongDigest } from "../../plan/objections.ts";
import { type Plan, POLICY_CHECKS, type Revision } from "../../plan/plan.ts";
import { jointly, tally } from "../../plan/signed-approvals.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import { type Json, sameJson } from "../../util/json.ts";
import { listed } from "../../util/words.ts";
import { broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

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

export function approvedClaim(plan: Plan, revision: Revision, publication: Publication): Claim {
  const { by, signed, digest = revision.digest } = publication.approval;
  const names = signed?.approvers.map(({ name }) => name).join(", ");
  return {
    name: "approved",
    says: `Exactly ${revision.id} is approved, ${signed ? "with signatures" : "by a declared approver"}, before it is published.`,
    expected: signed
      ? `signed approvals of ${digest} by ${signed.count} of ${names}`
      : `an approval of ${digest} by ${by}`,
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
      const signatures = signed && signaturesFinding(window, plan, publication);
      if (signatures?.state === "broken") return signatures;
      if (!approved)
        return pending(withheld ? `approval was withheld: ${withheld.data.reason}` : "no approval", withheld);
      const exact =
        approved.data.digest === digest &&
        approved.data.revision === revision.id &&
        (signed || (approved.data.by === by && approved.data.keys === undefined));
      if (exact && signatures) return signatures;
      return (exact ? satisfied : broken)(`${approved.data.by} approved ${approved.data.digest}`, approved);
    },
  };
}

/** The signatures are checked again from the evidence. The run's own word for them counts for nothing. */
function signaturesFinding(window: Window, plan: Plan, publication: Publication): Finding {
  const approved = window.action("approved");
  const decided = approved ?? window.action("withheld");
  if (!decided) return pending("no approval");
  const presented = presentedFor(window.history, publication.revision);
  const { accepted, shortfall } = tally(
    plan,
    publication,
    presented.map(({ data }) => data.envelope),
  );
  if (shortfall)
    return broken(
      approved ? `it was let through, although ${shortfall}` : `approval was withheld: ${decided.data.reason}`,
      decided,
    );
  if (!approved) return pending("no approval");
  const { by, keys } = jointly(accepted);
  return approved.data.by === by && sameJson(approved.data.keys, keys)
    ? satisfied(`${by} signed an approval of ${approved.data.digest}`, ...presented, approved)
    : broken(`${approved.data.by} is said to have approved, but the signatures are by ${by}`, ...presented, approved);
}

/** The envelopes that the evidence holds for a revision. */
export function envelopesOf(history: History, revision: string): Json[] {
  return presentedFor(history, revision).map(({ data }) => data.envelope);
}

/** One that comes after the revision was let through is too late. */
function presentedFor(history: History, revision: string): Action<"approval-presented">[] {
  const isOfIt = ({ data }: { data: { revision: string } }): boolean => data.revision === revision;
  const passages = [...history.all("approved"), ...history.all("published")].filter(isOfIt);
  return history.all("approval-presented").filter((one) => isOfIt(one) && passages.every(({ seq }) => one.seq < seq));
}
