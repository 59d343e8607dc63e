import { describeRef, refOf } from "../kube/objects.ts";
import { type Plan, type Revision, revisionOf } from "../plan/plan.ts";
import type { Publication } from "../plan/step-kinds.ts";
import { changedValues, valuesUnderSeal } from "../scenario/revisions/changed-values.ts";
import { localFilesOf } from "../sveltos/flux.ts";
import { digestOf } from "../util/digest.ts";
import type { RevisionReview } from "./types.ts";

/** From the stored plan, which has no secret value. */
export function reviewOf(plan: Plan, { revision: id, proposedBy }: Publication): RevisionReview {
  const revision = revisionOf(plan, id);
  const { digest, previous, origin, objects, charts, checks } = revision;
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
  const earlier = previous === undefined ? undefined : revisionOf(plan, previous);
  const [had, has] = [earlier && localFiles(plan, earlier), localFiles(plan, revision)];
  const fileChanges = [...new Set([...(had?.keys() ?? []), ...has.keys()])]
    .sort()
    .map((path) => ({ path, from: had?.get(path), to: has.get(path) }))
    .filter(({ from, to }) => from !== to);
  if (!earlier) return { ...review, changes: valuesUnderSeal(revision), changedFiles: [], fileChanges, objects };
  const changedFiles = fileChanges.map(({ path }) => path);
  return { ...review, replaces: previous, changes: changedValues(earlier, revision), changedFiles, fileChanges };
}

function localFiles({ charts, trees = [] }: Plan, revision: Revision): Map<string, string> {
  const used = charts.filter(({ name, version }) => revision.charts[`${name}:${version}`]);
  const owners = [
    ...used.map(({ name, version, files }) => {
      // A templated version may stand for several charts of one name.
      const isAlone = used.filter((other) => other.name === name).length === 1;
      return { owner: `chart ${name}${isAlone ? "" : ` ${version}`}`, files };
    }),
    ...revision.objects.flatMap((object) =>
      trees.flatMap(({ digest, files }) =>
        digest === localFilesOf(object) ? { owner: describeRef(refOf(object)), files } : [],
      ),
    ),
  ];
  return new Map(
    owners.flatMap(({ owner, files }) =>
      Object.entries(files).map(([path, content]) => [
        `${owner}: ${path}`,
        typeof content === "string" ? content : `(binary, ${digestOf(Buffer.from(content.base64, "base64"))})`,
      ]),
    ),
  );
}
