import { departuresFrom } from "./changes-only.ts";
import type { Publication, Revision } from "./plan.ts";
import { revisionDigest } from "./revision-digest.ts";

/** Every reason, known without a cluster, for which a revision cannot be approved. */
export function objectionsTo(revision: Revision, release: Publication): string[] {
  return [
    ...failedChecks(revision, release),
    ...undeclaredChanges(revision, release),
    ...wrongDigest(revision, release),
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
