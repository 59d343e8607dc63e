import { departuresFrom } from "./changes-only.ts";
import type { Revision } from "./revision.ts";
import { revisionDigest } from "./revision-digest.ts";
import type { Publication } from "./step-kinds.ts";

/** Every reason, known without a cluster, for which a revision cannot be approved. */
export function objectionsTo(revision: Revision, publication: Publication): string[] {
  return [
    ...failedChecks(revision, publication),
    ...undeclaredChanges(revision, publication),
    ...wrongDigest(revision, publication),
  ];
}

export function failedChecks({ checks }: Revision, { approval }: Publication): string[] {
  return checks
    .filter(({ name }) => !approval.waive?.includes(name))
    .flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`));
}

export function undeclaredChanges({ changed }: Revision, { changesOnly }: Publication): string[] {
  return changesOnly ? departuresFrom(changesOnly, changed) : [];
}

export function wrongDigest(revision: Revision, { approval }: Publication): string[] {
  const actual = revisionDigest(revision.objects, revision.charts);
  const other = [approval.digest, revision.digest].find((digest) => digest !== undefined && digest !== actual);
  return other ? [`the approval is for ${other}, but the revision's content is ${actual}`] : [];
}
