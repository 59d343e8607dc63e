import { DEFAULT_NAMESPACE, hasSelector, namespaceFor, unusedName, withSetsAsProfiles } from "../../init/fleet.ts";
import { matchingLabels } from "../../init/labels.ts";
import { madeUpRegistration, type Registration } from "../../init/registration.ts";
import { labelsReadBy } from "../../init/templates.ts";
import { wantedClusters } from "../../init/wanted-clusters.ts";
import { requirementsOf } from "../../kube/selector.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SELF_REGISTRATION } from "../../sveltos/cluster.ts";
import { isCluster } from "../../sveltos/names.ts";
import { namedClusters, selects } from "../../sveltos/selection.ts";
import { VERSION_LABEL } from "../../sveltos/version-label.ts";
import { canonicalJson } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";
import { isJsonObject } from "../../util/json.ts";
import type { Change } from "../read/change.ts";
import { type Found, foundOf } from "../read/objects.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
import { dataOf } from "./cluster-data.ts";
import type { Estate, Estates, FoundProfile } from "./estate.ts";

/** One of the user's clusters, on each side that has it. */
export interface Member extends Partial<Record<Side, ClusterSpec>> {
  name: string;
  namespace: string;
  found: Partial<Record<Side, Found>>;
}

export interface UserFleet {
  from: "repository" | "file" | "selectors";
  members: Member[];
}

export function fleetOf(change: Change, estates: Estates): UserFleet {
  const inRepository = (side: Side): Map<string, Found> =>
    new Map([...change[side].objects].filter(([, { object }]) => isCluster(object)));
  const written = { before: inRepository("before"), after: inRepository("after") };
  const problem = [...written.after.values()].find((found) => found.problem)?.problem;
  if (problem) throw problem;
  const sides = change.after.fleet ? overlaid(change, written) : written;
  const keys = new Set(SIDES.flatMap((side) => [...sides[side].keys()]));
  if (keys.size === 0) return { from: "selectors", members: madeFromSelectors(estates) };
  const finderOn = (side: Side): ((key: string) => Found | undefined) => {
    const given = new Map(change[side].fleet?.map((one) => [one.key, one]));
    return (key) => change[side].objects.get(key) ?? given.get(key);
  };
  const finders = { before: finderOn("before"), after: finderOn("after") };
  const members = [...keys].map((key): Member => {
    const found = { before: sides.before.get(key), after: sides.after.get(key) };
    const [before, after] = SIDES.map((side) => found[side] && specOf(found[side], side, finders[side]));
    const { name, namespace } = (after ?? before) as ClusterSpec;
    return { name, namespace, before, after, found };
  });
  return {
    from: change.after.fleet ? "file" : "repository",
    members: [...members, ...impliedMembers(members, estates)],
  };
}

/** Sveltos registers the management cluster itself, so no repository has it. */
function impliedMembers(members: Member[], estates: Estates): Member[] {
  const self = clusterName(SELF_REGISTRATION);
  const isNamed = SIDES.some((side) =>
    estates[side].profiles.some(({ object }) => namedClusters(object).includes(self)),
  );
  if (!isNamed || members.some((one) => clusterName(one) === self)) return [];
  const spec = { ...SELF_REGISTRATION, labels: {} };
  return [{ ...SELF_REGISTRATION, before: spec, after: spec, found: {} }];
}

export function clusterName({ namespace, name }: Pick<Member, "namespace" | "name">): string {
  return `${namespace}/${name}`;
}

export function changedLabels({ before, after }: Member): string[] {
  if (!before || !after) return [];
  return Object.keys({ ...before.labels, ...after.labels }).filter((key) => before.labels[key] !== after.labels[key]);
}

export function isOfClusterApi({ before, after }: Member): boolean {
  return (after ?? before)?.kind !== undefined;
}

function specOf({ object, placeOf }: Found, side: Side, find: (key: string) => Found | undefined): ClusterSpec {
  const { name, namespace = "default", labels } = object.metadata;
  const entries = Object.entries(isJsonObject(labels) ? labels : {}).filter(([key]) => key !== VERSION_LABEL);
  const [odd] = entries.find(([, value]) => typeof value !== "string") ?? [];
  if (odd && side === "after")
    throw new InputError(`the label ${odd} must be text; quote its value`, placeOf(["metadata", "labels", odd]));
  return {
    name,
    namespace,
    labels: Object.fromEntries(entries.map(([key, value]) => [key, String(value)])),
    ...dataOf(object, find),
  };
}

/** `--fleet` says what there is, and the repository's own clusters say what the change does to that. */
function overlaid(change: Change, written: Record<Side, Map<string, Found>>): Record<Side, Map<string, Found>> {
  const given = (side: Side): Map<string, Found> =>
    new Map(change[side].fleet?.filter(({ object }) => isCluster(object)).map((one) => [one.key, one]));
  const fleet = { before: given("before"), after: given("after") };
  for (const key of change.objects) {
    const [was, now] = SIDES.map((side) => written[side].get(key));
    const live = fleet.after.get(key) ?? fleet.before.get(key);
    if (!was && !now) continue;
    const theirs = { ...was?.object.metadata.labels, ...now?.object.metadata.labels };
    const kept = Object.entries(live?.object.metadata.labels ?? {}).filter(([label]) => !Object.hasOwn(theirs, label));
    for (const side of SIDES) {
      const found = written[side].get(key);
      const labels = { ...Object.fromEntries(kept), ...found?.object.metadata.labels };
      if (found)
        fleet[side].set(
          key,
          foundOf({ ...found, object: { ...found.object, metadata: { ...found.object.metadata, labels } } }),
        );
      else if (side === "after") fleet.after.delete(key);
    }
  }
  return fleet;
}

/** For each profile of either side, a cluster for each value that its selector allows, and each one that it names. */
function madeFromSelectors(estates: Estates): Member[] {
  const valid = SIDES.flatMap((side) => estates[side].objects.filter(({ problem }) => !problem));
  const [read, registration] = [labelsReadBy(valid), madeUpRegistration(valid)];
  const made = new Map<string, ClusterSpec>();
  const names = new Set<string>();
  for (const side of SIDES.toReversed())
    for (const profile of estates[side].profiles.flatMap((one) => withSetsAsProfiles(one, estates[side].others)))
      for (const { name, ...rest } of clustersFor(profile, estates[side], read, registration)) {
        const key = name ? `${rest.namespace}/${name}` : canonicalJson(rest);
        if (!made.has(key)) made.set(key, { ...rest, name: name ?? unusedName(stemOf(profile), names) });
        if (name) names.add(name);
      }
  if (made.size === 0) made.set("", { name: "bystander", namespace: DEFAULT_NAMESPACE, labels: {} });
  return [...made.values()].map((spec) => ({
    name: spec.name,
    namespace: spec.namespace,
    before: spec,
    after: spec,
    found: {},
  }));
}

function clustersFor(
  profile: FoundProfile,
  estate: Estate,
  read: string[],
  registration: Registration,
): (Omit<ClusterSpec, "name"> & { name?: string | undefined })[] {
  const named = (profile.spec.clusterRefs ?? []).map(({ kind, name, namespace = DEFAULT_NAMESPACE }) => ({
    ...(kind === "Cluster" ? { ...registration, kind: "Cluster" as const } : { annotations: registration.annotations }),
    name,
    namespace: profile.object.metadata.namespace ?? namespace,
    labels: matchingLabels({}, 0, read) ?? {},
  }));
  const needed = estate.prerequisitesOf(profile);
  if (!hasSelector(profile) || [profile, ...needed].some((one) => estate.prerequisitesOf(one).includes(one)))
    return named;
  const selector = profile.spec.clusterSelector ?? {};
  const namespace = namespaceFor(profile, estate);
  const turns = Math.max(...requirementsOf(selector).map(({ values = [] }) => values.length), 1);
  const labelSets = Array.from({ length: turns }, (_, turn) => matchingLabels(selector, turn, read) ?? {});
  const wanted = wantedClusters(profile, estate);
  const selected = labelSets
    .flatMap((labels, turn) =>
      (wanted.length > 0 ? wanted : [{ labels: {} }]).flatMap(({ name, labels: own }) =>
        name && turn > 0 ? [] : { name, namespace, labels: { ...labels, ...own } },
      ),
    )
    .filter((cluster) => selects(profile.object, { ...cluster, name: cluster.name ?? "" }));
  return [
    ...named,
    ...selected.map(({ labels: { [VERSION_LABEL]: _, ...labels }, ...rest }) => ({ ...rest, ...registration, labels })),
  ];
}

function stemOf({ name }: FoundProfile): string {
  return `for-${name.slice(0, 40).replace(/[^a-z0-9]+/g, "-")}`.replace(/-+$/, "");
}
