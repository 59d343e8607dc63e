import { revisionArtifact } from "../../artifacts/artifact.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/objects.ts";
import { hashSecrets } from "../../kube/secrets.ts";
import type { Revision } from "../../plan/plan.ts";
import { revisionDigest } from "../../plan/revision-digest.ts";
import type { RevisionChoice } from "../../steps/fields/revision.ts";
import type { At } from "../../steps/model/planner.ts";
import { laterFieldOf } from "../../sveltos/later-fields.ts";
import { isProfile } from "../../sveltos/names.ts";
import { FEATURE_FIELDS, specList } from "../../sveltos/profile.ts";
import { shortDigest } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";
import { changedPaths } from "./changed-paths.ts";
import { planDeploys } from "./deploys.ts";
import { draftOf } from "./drafts.ts";
import { policyChecks } from "./policy-checks.ts";
import { type Draft, type RevisionPlanner, readEverywhere } from "./revision-planner.ts";

export async function planRevision(planner: RevisionPlanner, choice: RevisionChoice, at: At): Promise<Revision> {
  const draft = draftOf(planner, choice, at);
  const { record } = draft;
  if (choice.changesOnly && !planner.revisions.some((other) => other.record === record))
    planner.refuse(
      [...at, "changesOnly"],
      `this is the first revision of "${record}", so there is none to compare it with`,
    );
  if (Object.values(FEATURE_FIELDS).every((field) => specList(draft.profile.object, field).length === 0))
    throw new InputError(
      "the profile deploys nothing: it has no helmCharts, policyRefs or kustomizationRefs",
      draft.profile.placeOf(["spec"]),
    );
  const cause = `this revision is the same as ${planner.holdings.current.get(record)?.id}, so there is nothing to roll out`;
  return (await addDraft(planner, draft, at)) ?? planner.refuse(at, cause);
}

/** Gives the record's next revision, or nothing if the management cluster has this one already. */
export async function addDraft(planner: RevisionPlanner, draft: Draft, at: At): Promise<Revision | undefined> {
  const { record, profile, others, origin } = draft;
  const later = planner.sveltosVersion && laterFieldOf(profile.object, planner.sveltosVersion);
  if (later) throw new InputError(`${later.cause}, so give --sveltos-version`, profile.placeOf(later.path));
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
  const { deploys, charts: localCharts } = planDeploys(planner, profile, readEverywhere(draft));
  const objects = objectsOf(draft);
  const charts = Object.fromEntries(localCharts.map(({ name, version, digest }) => [`${name}:${version}`, digest]));
  const digest = revisionDigest(objects, charts);
  if (digest === planner.holdings.current.get(record)?.digest) return undefined;
  const number = (previous?.number ?? 0) + 1;
  const name = `r${number}-${shortDigest(digest)}`;
  const earlier = previous && planner.drafts.get(previous.id);
  const revision: Revision = {
    id: `${record}/${name}`,
    record,
    number,
    name,
    digest,
    ociDigest: (await revisionArtifact(objects, digest)).digest,
    ...(previous ? { previous: previous.id } : {}),
    changed: earlier ? changedPaths(objectsOf(earlier), objects) : [],
    origin,
    profile: profileRef,
    objects: objects.map((object) => hashSecrets(object, object.kind, [], planner.secrets)),
    charts,
    checks: policyChecks(
      profile.object,
      others.map(({ object }) => object),
    ),
    deploys,
  };
  planner.revisions.push(revision);
  planner.drafts.set(revision.id, draft);
  for (const object of objects) if (!isProfile(object)) planner.watch("management", { ...refOf(object), fields: [] });
  for (const { fields, ...ref } of deploys.objects) planner.watch("workload", { ...ref, fields: Object.keys(fields) });
  return revision;
}

function objectsOf({ others, profile }: Draft): KubeObject[] {
  return [...others, profile].map(({ object }) => object);
}
