import type { Revision } from "../plan/plan.ts";

/** Where a record's revisions lie in a registry. */
export function repositoryOf({ record }: Revision): string {
  return `revisions/${record}`;
}
