import { revisionArtifact } from "../../artifacts/artifact.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import { hashSecrets } from "../../kube/secrets.ts";
import type { Publication, Revision } from "../../plan/plan.ts";
import { revisionDigest } from "../../plan/revision-digest.ts";
import type { RevisionChoice } from "../../steps/rollout/fields.ts";
import { isProfile } from "../../sveltos/kinds.ts";
import { shortDigest } from "../../util/digest.ts";
import type { At, Planner } from "../planner.ts";
import { changedPaths } from "./changed-paths.ts";
import { planDeploys } from "./deploys.ts";
import { draftOf } from "./drafts.ts";
import { policyChecks } from "./policy-checks.ts";

/** Adds the next revision of a record to the plan. The caller says who holds it. */
export async function planRelease(
  planner: Planner,
  choice: RevisionChoice,
  at: At,
): Promise<{ release: Publication; revision: Revision }> {
  const { record, profile, others, origin } = draftOf(planner, choice, at);
  const profileRef = refOf(profile.object);
  const rival = planner.revisions.find(
    (other) => (other.record === record) !== (describeRef(other.profile) === describeRef(profileRef)),
  );
  if (rival) {
    planner.refuse(
      at,
      `record "${rival.record}" is ${describeRef(rival.profile)}, and "${record}" would be ${describeRef(profileRef)}; a record has one profile, of its own name`,
    );
  }
  const previous = planner.revisions.findLast((other) => other.record === record);
  if (choice.changesOnly && !previous)
    planner.refuse(
      [...at, "changesOnly"],
      `this is the first revision of "${record}", so there is none to compare it with`,
    );

  const { deploys, charts: localCharts } = planDeploys(planner, profile, others);
  const objects = [...others, profile].map(({ object }) => object);
  const charts = Object.fromEntries(localCharts.map(({ name, version, digest }) => [`${name}:${version}`, digest]));
  const digest = revisionDigest(objects, charts);
  if (digest === planner.holdings.current.get(record)?.digest)
    planner.refuse(at, `this revision is the same as ${previous?.id}, so there is nothing to roll out`);
  const number = (previous?.number ?? 0) + 1;
  const name = `r${number}-${shortDigest(digest)}`;
  const earlierObjects = previous && planner.drafts.get(previous.id)?.map(({ object }) => object);
  const revision: Revision = {
    id: `${record}/${name}`,
    record,
    number,
    name,
    digest,
    ociDigest: (await revisionArtifact(objects, digest)).digest,
    ...(previous ? { previous: previous.id } : {}),
    changed: earlierObjects ? changedPaths(earlierObjects, objects) : [],
    origin,
    profile: profileRef,
    objects: objects.map((object) => hashSecrets(object, object.kind, [], planner.secrets)),
    charts,
    checks: policyChecks(profile.object, objects.slice(0, -1)),
    deploys,
  };
  planner.revisions.push(revision);
  planner.drafts.set(revision.id, [...others, profile]);
  for (const object of objects)
    if (!isProfile(object)) planner.watch({ ...refOf(object), on: "management", fields: [] });
  for (const { fields, ...ref } of deploys.objects)
    planner.watch({ ...ref, on: "workload", fields: Object.keys(fields) });
  const { approval, changesOnly } = choice;
  return { revision, release: { revision: revision.id, approval, ...(changesOnly ? { changesOnly } : {}) } };
}
