import { DEFAULT_NAMESPACE, hasSelector, namespaceFor, unusedName } from "../../init/fleet.ts";
import { matchingLabels } from "../../init/labels.ts";
import { labelsReadBy } from "../../init/templates.ts";
import { wantedClusters } from "../../init/wanted-clusters.ts";
import { requirementsOf } from "../../kube/selector.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { selects } from "../../sveltos/selection.ts";
import { VERSION_LABEL } from "../../sveltos/version-label.ts";
import { canonicalJson } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";
import { isJsonObject } from "../../util/json.ts";
import type { Change } from "../read/change.ts";
import { type Found, foundOf, isCluster } from "../read/objects.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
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
  const members = [...keys].map((key): Member => {
    const found = { before: sides.before.get(key), after: sides.after.get(key) };
    const [before, after] = SIDES.map((side) => found[side] && specOf(found[side], side));
    const { name, namespace } = (after ?? before) as ClusterSpec;
    return { name, namespace, before, after, found };
  });
  return { from: change.after.fleet ? "file" : "repository", members };
}

export function clusterName({ namespace, name }: Pick<Member, "namespace" | "name">): string {
  return `${namespace}/${name}`;
}

export function changedLabels({ before, after }: Member): string[] {
  if (!before || !after) return [];
  return Object.keys({ ...before.labels, ...after.labels }).filter((key) => before.labels[key] !== after.labels[key]);
}

export function isOfClusterApi({ found }: Member): boolean {
  return (found.after ?? found.before)?.object.kind === "Cluster";
}

function specOf({ object: { metadata }, placeOf }: Found, side: Side): ClusterSpec {
  const { name, namespace = "default", labels } = metadata;
  const entries = Object.entries(isJsonObject(labels) ? labels : {}).filter(([key]) => key !== VERSION_LABEL);
  const [odd] = entries.find(([, value]) => typeof value !== "string") ?? [];
  if (odd && side === "after")
    throw new InputError(`the label ${odd} must be text; quote its value`, placeOf(["metadata", "labels", odd]));
  return { name, namespace, labels: Object.fromEntries(entries.map(([key, value]) => [key, String(value)])) };
}

/** `--fleet` says what there is, and the repository's own clusters say what the change does to that. */
function overlaid(change: Change, written: Record<Side, Map<string, Found>>): Record<Side, Map<string, Found>> {
  const given = (side: Side): Map<string, Found> => new Map(change[side].fleet?.map((one) => [one.key, one]));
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
  const read = labelsReadBy(SIDES.flatMap((side) => estates[side].objects.filter(({ problem }) => !problem)));
  const made = new Map<string, ClusterSpec>();
  const names = new Set<string>();
  for (const side of SIDES.toReversed())
    for (const profile of estates[side].profiles)
      for (const { name, ...rest } of clustersFor(profile, estates[side], read)) {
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
): (Omit<ClusterSpec, "name"> & { name?: string | undefined })[] {
  const named = (profile.spec.clusterRefs ?? []).map(({ name, namespace = DEFAULT_NAMESPACE }) => ({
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
  return [...named, ...selected.map(({ labels: { [VERSION_LABEL]: _, ...labels }, ...rest }) => ({ ...rest, labels }))];
}

function stemOf({ name }: FoundProfile): string {
  return `for-${name.slice(0, 40).replace(/[^a-z0-9]+/g, "-")}`.replace(/-+$/, "");
}
