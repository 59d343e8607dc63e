import type { Revision } from "../plan/revision.ts";

/** Where a record's revisions lie in a registry. */
export function repositoryOf({ record }: Revision): string {
  return `revisions/${record}`;
}
