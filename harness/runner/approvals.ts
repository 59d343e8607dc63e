import { objectionsTo } from "../plan/objections.ts";
import type { Plan, Revision } from "../plan/plan.ts";
import { type SignedApproval, type Tally, tally } from "../plan/signed-approvals.ts";
import type { OfferedApprovals, Publication } from "../plan/step-kinds.ts";

/** Stands between a revision and the registry. An approval covers one revision of one record, at one digest. */
export class Approvals {
  readonly #approved = new Map<string, string>();
  readonly #plan: Plan;
  readonly #offered: OfferedApprovals;

  constructor(plan: Plan, offered: OfferedApprovals = new Map()) {
    this.#plan = plan;
    this.#offered = offered;
  }

  /** The signed approvals that count for it. */
  signedFor(publication: Publication): SignedApproval[] {
    return this.#tally(publication).accepted;
  }

  /** Approves, unless there are objections, which it returns. */
  approve(revision: Revision, publication: Publication): string[] {
    const { shortfall } = this.#tally(publication);
    const objections = [...objectionsTo(revision, publication), ...(shortfall ? [shortfall] : [])];
    if (objections.length === 0) this.#approved.set(revision.id, revision.digest);
    return objections;
  }

  /** Why the revision may not be published, if it may not. */
  refusal(revision: Revision): string | undefined {
    return this.#approved.get(revision.id) === revision.digest ? undefined : `${revision.id} has no approval`;
  }

  #tally(publication: Publication): Tally {
    return tally(this.#plan, publication, this.#offered.get(publication.revision) ?? []);
  }
}
