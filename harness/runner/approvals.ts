import { objectionsTo } from "../plan/objections.ts";
import type { Revision } from "../plan/plan.ts";
import type { Publication } from "../plan/step-kinds.ts";

/** Stands between a revision and the registry. An approval covers one revision of one record, at one digest. */
export class Approvals {
  readonly #approved = new Map<string, string>();

  /** Approves, unless there are objections, which it returns. */
  approve(revision: Revision, publication: Publication): string[] {
    const objections = objectionsTo(revision, publication);
    if (objections.length === 0) this.#approved.set(revision.id, revision.digest);
    return objections;
  }

  /** Why the revision may not be published, if it may not. */
  refusal(revision: Revision): string | undefined {
    return this.#approved.get(revision.id) === revision.digest ? undefined : `${revision.id} has no approval`;
  }
}
