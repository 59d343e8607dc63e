import { objectKey, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { requireVersionLabel } from "../../steps/model/clusters.ts";
import type { Synced } from "../../steps/model/planner.ts";
import { applySets, selectedBy } from "../../steps/model/sets.ts";
import { isProfile } from "../../sveltos/names.ts";
import { isPaused, profileOf } from "../../sveltos/profile.ts";
import { confinedReferences, hasAction, mayName } from "../../sveltos/templates.ts";
import { valueAt } from "../../util/field-path.ts";
import { stringsIn } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { recordFor } from "./drafts.ts";
import { redeploysOf } from "./redeploys.ts";
import type { Draft, RevisionPlanner } from "./revision-planner.ts";
import { addDraft } from "./revisions.ts";

/** Each profile that differs gets a new revision. Each that is left out goes, as does any object that no record has now. */
export async function syncRecords(
  planner: RevisionPlanner,
  manifests: Manifest[],
  before: Map<string, ClusterSpec>,
): Promise<Synced> {
  const { current, selected, expected } = planner.holdings;
  const had = [...current.values()].flatMap(({ objects }) => objects.map(refOf));
  const drafts = draftsOf(planner, manifests);
  for (const record of current.keys())
    if (!drafts.some((draft) => draft.record === record))
      for (const byRecord of [current, selected, expected]) byRecord.delete(record);

  const published: Synced["published"] = [];
  for (const draft of drafts) {
    const revision = await addDraft(planner, draft, []);
    if (!revision) continue;
    for (const cluster of planner.clusters.values()) requireVersionLabel(planner, revision, cluster, []);
    const picks = applySets(planner, revision, []);
    if (!isPaused(profileOf(revision)) || !selected.has(draft.record))
      selected.set(draft.record, new Set(selectedBy(planner, revision)));
    current.set(draft.record, revision);
    expected.delete(draft.record);
    published.push({ revision: revision.id, picks });
  }

  const applied = [...manifests, ...drafts.flatMap(({ others }) => others)];
  const kept = new Set(applied.map(({ object }) => objectKey(refOf(object))));
  const gone = new Map(had.filter((ref) => !kept.has(objectKey(ref))).map((ref) => [objectKey(ref), ref]));
  const deletes = [...gone.values()].sort((a, b) => Number(isProfile(b)) - Number(isProfile(a)));
  return { published, deletes, redeploys: redeploysOf(planner, before) };
}

/** Prerequisites come first. An object goes with the profiles that may read it, or with all if none does. */
function draftsOf(planner: RevisionPlanner, manifests: Manifest[]): Draft[] {
  const { supplies } = planner;
  const profiles = manifests.filter(({ object }) => isProfile(object)).map((one) => supplies.redirected(one));
  const others = supplies.othersFor(
    profiles,
    manifests.filter(({ object }) => !isProfile(object)),
  );
  const reads = new Map(profiles.map((profile) => [profile, objectsReadBy(profile, others)]));
  const read = new Set([...reads.values()].flatMap(({ all }) => all));
  return inDependencyOrder(profiles).map((profile) => ({
    record: recordFor(planner, profile),
    profile,
    others: others.filter((other) => !read.has(other) || reads.get(profile)?.all.includes(other)),
    perCluster: [...(reads.get(profile)?.perCluster ?? []), ...others.filter((other) => !read.has(other))],
    origin: {},
  }));
}

export function objectsReadBy({ object }: Manifest, others: Manifest[]): { all: Manifest[]; perCluster: Manifest[] } {
  const named = confinedReferences(object).map((reference) => {
    const { name, namespace, optional } = reference;
    const found = others.filter((other) => mayName(reference, other.object));
    const varies = hasAction(`${name}${namespace}`) || (namespace === undefined && (optional || found.length > 1));
    return { found, varies };
  });
  const all = [...new Set(named.flatMap(({ found }) => found))];
  return { all, perCluster: all.filter((one) => named.every(({ found, varies }) => varies || !found.includes(one))) };
}

/** A circle is cut anywhere, and then refused as a prerequisite that nothing has rolled out. */
function inDependencyOrder(profiles: Manifest[]): Manifest[] {
  const seen = new Set<Manifest>();
  const visit = (profile: Manifest): Manifest[] => {
    if (seen.has(profile)) return [];
    seen.add(profile);
    const names = stringsIn(valueAt(profile.object, "spec.dependsOn"));
    const { namespace } = profile.object.metadata;
    const needed = profiles.filter(
      ({ object: { metadata } }) => metadata.namespace === namespace && names.includes(metadata.name),
    );
    return [...needed.flatMap(visit), profile];
  };
  return profiles.flatMap(visit);
}
