import { isClusterName } from "../../init/fleet.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { isClusterKind } from "../../sveltos/names.ts";
import { deploysLocally } from "../../sveltos/profile.ts";
import { confinedReferences, hasAction, resolved } from "../../sveltos/templates.ts";
import { digestOfJson } from "../../util/digest.ts";
import { groupBy } from "../../util/group-by.ts";
import { type Json, sameJson } from "../../util/json.ts";
import type { Found } from "../read/objects.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
import { dataRead, readsData } from "./cluster-data.ts";
import type { Estate, Estates, FoundProfile } from "./estate.ts";
import { changedLabels, type Member } from "./members.ts";
import { mentions, type Reads, readsOf } from "./reads.ts";

/** Clusters to which the change does the same. */
export interface ClusterClass {
  members: Member[];
  /** The one that is run. */
  representative: Member;
  profiles: Record<Side, FoundProfile[]>;
  isAffected: boolean;
  /** Templates read more of its clusters than their names and labels. */
  readsData: boolean;
  /** The change edits something of that kind, which no step does to a cluster. */
  editsData: boolean;
  /** Why the other members may yet differ from the one that is run. */
  inferredBecause?: string | undefined;
}

/** All that decides what one cluster gets on one side. */
interface View {
  profiles: FoundProfile[];
  reads: Reads[];
  /** What differs between the sides only if the cluster is affected. */
  content: Json;
  /** What sets it apart from other clusters, and is the same on both sides. */
  identity: Json;
}

/** The largest come first. */
export function classesOf(members: Member[], estates: Estates, changed: Set<string>): ClusterClass[] {
  const grants = { before: estates.before.grants(), after: estates.after.grants() };
  const viewed = members.map((member) => {
    const [before, after] = SIDES.map((side) => {
      const cluster = member[side];
      return cluster && viewOf(cluster, changedLabels(member), estates[side], grants[side], changed);
    });
    const contents = [before, after].map((view) => JSON.stringify(view?.content));
    const editsData = isDataEdited(member, after?.reads ?? []);
    const key = JSON.stringify([contents, before?.identity, after?.identity, editsData]);
    return { member, before, after, key, editsData, isAffected: contents[0] !== contents[1] };
  });
  const classes = [...groupBy(viewed, ({ key }) => key).values()].map((same): ClusterClass => {
    const [{ before, after, isAffected, editsData, member }] = same as [(typeof viewed)[number]];
    const all = same.map((one) => one.member);
    const reads = [...(before?.reads ?? []), ...(after?.reads ?? [])];
    const usable = all.filter(({ name }) => isClusterName(name));
    return {
      members: all,
      representative: usable.find((one) => changedLabels(one).length > 0) ?? usable[0] ?? member,
      profiles: { before: before?.profiles ?? [], after: after?.profiles ?? [] },
      ...{ isAffected, editsData, readsData: reads.some(readsData) },
      inferredBecause: all.length > 1 ? doubtOf(reads) : undefined,
    };
  });
  return classes.sort((a, b) => b.members.length - a.members.length);
}

/** The objects that a profile reads for one cluster. */
export function objectsFor(profile: FoundProfile, cluster: ClusterSpec, estate: Estate): Found[] {
  return referencesIn(profile).flatMap((reference) => estate.namedBy(reference, cluster));
}

function viewOf(
  cluster: ClusterSpec,
  relabelled: string[],
  estate: Estate,
  grants: Found[],
  changed: Set<string>,
): View {
  const profiles = estate.heldBy(cluster).sort((a, b) => (a.key < b.key ? -1 : 1));
  const read = profiles.map((profile) =>
    referencesIn(profile)
      .filter(({ kind }) => !isClusterKind(kind))
      .map((reference) => {
        const { name, namespace } = resolved(reference, cluster);
        return { objects: estate.namedBy(reference, cluster), isHidden: hasAction(`${name}${namespace}`) };
      }),
  );
  const reads = profiles.flatMap((profile, index) => {
    const all = [profile, ...(read[index] ?? []).flatMap(({ objects }) => objects)].map(readsOf);
    // Any of its templates may then read the cluster through `getResource`.
    const getsCluster = referencesIn(profile).some(({ kind }) => isClusterKind(kind));
    return getsCluster ? all.map((one) => ({ ...one, isOpaque: true })) : all;
  });
  const opaque = reads.filter(({ isOpaque }) => isOpaque);
  const keys = new Set([
    ...reads.flatMap(({ labels }) => labels),
    ...Object.keys(cluster.labels).filter((key) => opaque.some(({ code }) => mentions(code, key))),
    ...(opaque.length > 0 ? relabelled : []),
  ]);
  const isNamedAlone =
    reads.some(({ code }) => /["`]/.test(code) && mentions(code, cluster.name)) ||
    read.flat().some(({ objects, isHidden }) => isHidden && objects.some(({ key }) => changed.has(key)));
  return {
    profiles,
    reads,
    content: [
      profiles.map(({ digest }) => digest),
      read.map((references) => references.map(({ objects }) => objects.map(contentOf))),
      [...keys].sort().map((key) => [key, cluster.labels[key] ?? null]),
      dataRead(cluster, reads),
      profiles.some(({ object }) => deploysLocally(object)) ? grants.map(({ digest }) => digest) : [],
    ],
    identity: [isNamedAlone && cluster.name, reads.some(({ namespace }) => namespace) && cluster.namespace],
  };
}

export function isDataEdited({ before, after }: Member, reads: Reads[]): boolean {
  if (!before || !after || !reads.some(readsData)) return false;
  const isOpaque = reads.some((one) => one.isOpaque);
  const [was, now] = [before, after].map((one) => (isOpaque ? { ...one, labels: {} } : dataRead(one, reads)));
  return !sameJson(was, now);
}

function doubtOf(reads: Reads[]): string | undefined {
  if (reads.some(({ isOpaque }) => isOpaque)) return "a template cannot be analysed";
  return reads.some(({ name }) => name) ? "a template reads the cluster's name" : undefined;
}

const references = new WeakMap<FoundProfile, ReturnType<typeof confinedReferences>>();

function referencesIn(profile: FoundProfile): ReturnType<typeof confinedReferences> {
  const found = references.get(profile) ?? confinedReferences(profile.object);
  references.set(profile, found);
  return found;
}

const contents = new WeakMap<Found, string>();

/** Clusters that each have a copy of one ConfigMap get the same from it. */
function contentOf(found: Found): string {
  const { name: _name, namespace: _namespace, ...metadata } = found.object.metadata;
  const digest =
    contents.get(found) ??
    digestOfJson(found.isAmbiguous || found.files ? found.digest : { ...found.object, metadata });
  contents.set(found, digest);
  return digest;
}
