import { describeRef, refOf } from "../kube/objects.ts";
import { type Plan, type Revision, revisionOf } from "../plan/plan.ts";
import type { Publication } from "../plan/step-kinds.ts";
import { valueReader } from "../scenario/revisions/changed-paths.ts";
import { localFilesOf } from "../sveltos/flux.ts";
import { sameJson } from "../util/json.ts";
import type { RevisionReview } from "./types.ts";

/** From the stored plan, which has no secret value. */
export function reviewOf(plan: Plan, { revision: id, proposedBy }: Publication): RevisionReview {
  const revision = revisionOf(plan, id);
  const { digest, previous, origin, objects, charts, checks, changed } = revision;
  const waived = checks.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`));
  const review = {
    id,
    digest,
    proposedBy,
    returnsTo: origin.returnsTo,
    promotedFrom: origin.promotedFrom,
    charts,
    waived,
  };
  if (previous === undefined) return { ...review, changes: [], changedFiles: [], objects };
  const earlier = revisionOf(plan, previous);
  const [before, after] = [valueReader(earlier.objects), valueReader(objects)];
  const [had, has] = [localFiles(plan, earlier), localFiles(plan, revision)];
  return {
    ...review,
    replaces: previous,
    changes: changed.map((path) => ({ path, from: before(path), to: after(path) })),
    changedFiles: [...new Set([...had.keys(), ...has.keys()])]
      .filter((path) => !sameJson(had.get(path), has.get(path)))
      .sort(),
  };
}

function localFiles({ charts, trees = [] }: Plan, revision: Revision): Map<string, unknown> {
  const owners = [
    ...charts.flatMap(({ name, version, files }) =>
      revision.charts[`${name}:${version}`] ? { owner: `chart ${name}`, files } : [],
    ),
    ...revision.objects.flatMap((object) =>
      trees.flatMap(({ digest, files }) =>
        digest === localFilesOf(object) ? { owner: describeRef(refOf(object)), files } : [],
      ),
    ),
  ];
  // A templated version may stand for several charts of one name.
  const contents = new Map<string, unknown[]>();
  for (const { owner, files } of owners)
    for (const [path, content] of Object.entries(files))
      contents.set(`${owner}: ${path}`, [...(contents.get(`${owner}: ${path}`) ?? []), content]);
  return contents;
}
