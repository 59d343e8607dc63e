import { isWithin, normalPath } from "../util/field-path.ts";
import type { Revision } from "./plan.ts";
import { hasItsDigest, revisionDigest } from "./revision-digest.ts";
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
  const actual = hasItsDigest(revision) ? revision.digest : revisionDigest(revision.objects, revision.charts);
  const other = [approval.digest, revision.digest].find((digest) => digest !== undefined && digest !== actual);
  return other ? [`the approval is for ${other}, but the revision's content is ${actual}`] : [];
}

/** How the paths that changed depart from those declared. Empty when each declared path changed, and no other. */
export function departuresFrom(declared: string[], changed: string[]): string[] {
  const allowed = declared.map(normalPath);
  return [
    ...changed.filter((path) => !allowed.some((parent) => isWithin(path, parent))).map((path) => `${path} changes too`),
    ...allowed
      .filter((parent) => !changed.some((path) => isWithin(path, parent)))
      .map((path) => `${path} does not change`),
  ];
}
