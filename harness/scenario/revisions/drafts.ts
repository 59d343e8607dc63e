import { suggest } from "../../files/suggest.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import type { Revision } from "../../plan/plan.ts";
import type { RecordInput, RevisionChoice } from "../../steps/fields/revision.ts";
import type { At } from "../../steps/model/planner.ts";
import { isProfile } from "../../sveltos/names.ts";
import { referencesOf } from "../../sveltos/references.ts";
import { type Manifest, readManifests } from "../manifests/manifests.ts";
import { editProfile } from "./edits.ts";
import { referenced } from "./embedded-yaml.ts";
import { promotionSource } from "./promotion.ts";
import type { Draft, RevisionPlanner } from "./revision-planner.ts";

/** The manifests that a step chooses: a file, a record with a change, or an earlier revision. */
export function draftOf(planner: RevisionPlanner, choice: RevisionChoice, at: At): Draft {
  const { file, record } = choice;
  if (file !== undefined && record !== undefined)
    planner.refuse([...at, "record"], "give `file` or `record`, not both");
  if (choice.from && !choice.change) planner.refuse([...at, "from"], "`from` needs the `change` that is promoted");
  if (choice.from && (choice.set || choice.remove || choice.values))
    planner.refuse([...at, "from"], "a promotion carries the reviewed change alone; make other edits in another step");
  if (record !== undefined && choice.profile !== undefined)
    planner.refuse([...at, "profile"], "`profile` goes with `file`; a record names its own, in `records`");
  if (record === undefined && choice.revision)
    planner.refuse([...at, "revision"], "`revision` needs a `record`, not a `file`");
  const draft = record === undefined ? fromFile(planner, choice, at) : fromRecord(planner, record, choice, at);
  const changed = choice.change ? withChange(planner, draft, choice.change, choice.from, at) : draft;
  const profile = editProfile(planner, changed.profile, choice, at);
  const name = record ?? recordFor(planner, profile);
  if (choice.from === name) planner.refuse([...at, "from"], `a change is promoted from another record than "${name}"`);
  if (choice.revision) return { ...changed, profile, record: name };
  const served = planner.supplies.redirected(profile);
  return { ...changed, profile: served, others: planner.supplies.othersFor([served], changed.others), record: name };
}

/** A namespaced Profile sees only the clusters in its own namespace, so the first one decides where they go. */
export function profileNamespace(planner: RevisionPlanner): string | undefined {
  const { records = [], steps } = planner.scenario;
  const profiles = [
    ...records.map((record, index) => firstDraft(planner, record, index)),
    ...steps.flatMap(({ rollout }, index) =>
      rollout?.file ? readProfile(planner, rollout.file, ["steps", index, "rollout", "file"], rollout.profile) : [],
    ),
  ];
  const namespaced = profiles.find(({ profile }) => profile.object.kind === "Profile")?.profile.object;
  return namespaced && (namespaced.metadata.namespace ?? "default");
}

function fromFile(planner: RevisionPlanner, { file, profile }: RevisionChoice, at: At): Draft {
  if (file === undefined) planner.refuse(at, "needs a `file` or a `record`");
  return { record: "", ...readProfile(planner, file, [...at, "file"], profile), origin: { file } };
}

function readProfile(planner: RevisionPlanner, file: string, at: At, name?: string): Pick<Draft, "profile" | "others"> {
  const manifests = planner.read(file, at, readManifests);
  const profiles = manifests.filter(({ object }) => isProfile(object));
  const names = profiles.map(({ object }) => object.metadata.name);
  if (profiles.length === 0) planner.refuse(at, `${file} holds no ClusterProfile or Profile`);
  if (profiles.length > 1 && name === undefined)
    planner.refuse(at, `${file} holds several profiles; add \`profile\` with one of ${names.join(", ")}`);
  const profile =
    profiles[name === undefined ? 0 : names.indexOf(name)] ??
    planner.refuse(at, `${file} has no profile "${name}"${suggest(name ?? "", names)}`);
  const others = manifests.filter((manifest) => !profiles.includes(manifest));
  // An object goes with the profiles that refer to it, or with all if none does.
  const refersTo = (one: Manifest, other: Manifest): boolean =>
    referencesOf(one.object).some((ref) => ref.features.length > 0 && referenced([other], ref));
  return {
    profile,
    others: others.filter((other) => refersTo(profile, other) || !profiles.some((one) => refersTo(one, other))),
  };
}

function fromRecord(planner: RevisionPlanner, record: string, choice: RevisionChoice, at: At): Draft {
  const history = planner.revisions.filter((revision) => revision.record === record);
  if (choice.revision !== undefined) {
    if (choice.change || choice.set || choice.remove || choice.values || choice.sources) {
      planner.refuse([...at, "revision"], "a return to an earlier revision is exact, so it takes no change");
    }
    const earlier =
      history[choice.revision - 1] ??
      planner.refuse([...at, "revision"], `record "${record}" has no revision ${choice.revision} yet`);
    return { ...draftBehind(planner, earlier), origin: { returnsTo: earlier.id } };
  }
  const latest = history.at(-1);
  if (latest) return draftBehind(planner, latest);
  const declared = planner.scenario.records ?? [];
  const index = declared.findIndex(({ name }) => name === record);
  const known = [...declared.map(({ name }) => name), ...planner.revisions.map((revision) => revision.record)];
  const input =
    declared[index] ?? planner.refuse([...at, "record"], `unknown record "${record}"${suggest(record, known)}`);
  return firstDraft(planner, input, index);
}

/** A declared record's base, with its variant's departures. */
function firstDraft(
  planner: RevisionPlanner,
  { name, base, profile: wanted, variant }: RecordInput,
  index: number,
): Draft {
  const { profile, others } = readProfile(planner, base, ["records", index, "base"], wanted);
  return {
    record: name,
    profile: editProfile(planner, profile, variant ?? {}, ["records", index, "variant"]),
    others,
    origin: { file: base },
  };
}

function draftBehind(planner: RevisionPlanner, { id }: Revision): Draft {
  return { ...(planner.drafts.get(id) as Draft), origin: {} };
}

function withChange(planner: RevisionPlanner, draft: Draft, change: string, from: string | undefined, at: At): Draft {
  const changes = new Map(Object.entries(planner.scenario.changes ?? {}));
  const edit =
    changes.get(change) ??
    planner.refuse([...at, "change"], `unknown change "${change}"${suggest(change, [...changes.keys()])}`);
  if (!edit.set && !edit.remove && !edit.values)
    planner.refuse(["changes", change], "a change needs `set`, `remove` or `values`");
  const source = from === undefined ? undefined : promotionSource(planner, change, edit, from, [...at, "from"]);
  return {
    ...draft,
    profile: editProfile(planner, draft.profile, edit, ["changes", change]),
    origin: { ...draft.origin, change, ...(source ? { promotedFrom: source.id } : {}) },
  };
}

/** A file's record is the one that already has its profile, else one named after the profile. */
export function recordFor(planner: RevisionPlanner, { object }: Manifest): string {
  const known = planner.revisions.find(({ profile }) => describeRef(profile) === describeRef(refOf(object)));
  const { namespace, name } = object.metadata;
  return known?.record ?? (namespace ? `${namespace}.${name}` : name);
}
