import { MANAGEMENT, SUBDOMAIN } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import { isClusterKind, MAX_CLUSTER_NAME_LENGTH } from "../sveltos/names.ts";
import { selects } from "../sveltos/selection.ts";
import { capacityOf, setsOf } from "../sveltos/sets.ts";
import { confinedReferences } from "../sveltos/templates.ts";
import { VERSION_LABEL } from "../sveltos/version-label.ts";
import { InputError } from "../util/errors.ts";
import type { JsonObject } from "../util/json.ts";
import { type Labels, matchingLabels, nearMisses, selectorKeys } from "./labels.ts";
import { type Profile, type ProfileFile, rootsOf, withPrerequisites } from "./profiles.ts";
import { madeUpRegistration } from "./registration.ts";
import { labelsReadBy, readBack } from "./templates.ts";
import { wantedClusters } from "./wanted-clusters.ts";

/** With the words that explain it in the scenario. */
export type Cluster = ClusterSpec & { role: string };

export interface Fleet {
  clusters: Cluster[];
  /** The key of a label, with the value `pilot`, that no selector of the user's mentions. */
  pilotKey: string;
}

export const DEFAULT_NAMESPACE = "fleet";

/** The fewest clusters that show each profile's reach: a pilot, one more that it selects, and some that it must not. */
export function fleetFor(written: ProfileFile): Fleet {
  const file = {
    ...written,
    profiles: written.profiles.flatMap((profile) => withSetsAsProfiles(profile, written.others)),
  };
  const registration = madeUpRegistration([...written.profiles, ...written.others]);
  const read = labelsReadBy([...file.profiles, ...file.others]);
  const taken = [...read, ...file.profiles.flatMap(({ spec }) => selectorKeys(spec.clusterSelector))];
  let pilotKey = "rollout";
  while (taken.includes(pilotKey)) pilotKey = `fleetproof-${pilotKey}`;

  const clusters = namedClusters(file.profiles, matchingLabels({}, 0, read) ?? {});
  const names = new Set(clusters.map(({ name }) => name));
  const add = (stem: string, cluster: Omit<Cluster, "name">): number =>
    clusters.push({ name: unusedName(stem, names), ...cluster });
  const selectedBy = (profile: Profile): Cluster[] =>
    clusters.filter((cluster) => selects({ ...profile.object, spec: { ...profile.spec, clusterRefs: [] } }, cluster));
  const roots = rootsOf(file.profiles);

  for (const profile of roots.filter(hasSelector)) {
    const namespace = namespaceFor(profile, file);
    const isPilot = ({ labels }: Cluster): boolean => labels[pilotKey] !== undefined;
    const wanted = wantedClusters(profile, file).filter(
      ({ name = "any", labels }) =>
        isClusterName(name) &&
        selects(profile.object, { name, namespace, labels: { ...labelsFor(profile, 0, read), ...labels } }),
    );
    const [first, second = first && { ...first, name: undefined }] = wanted;
    if (!selectedBy(profile).some(isPilot)) {
      const labels = { ...labelsFor(profile, 0, read), ...first?.labels, [pilotKey]: "pilot" };
      add(first?.name ?? "pilot", { labels, namespace, role: "Matches the selector, and goes first." });
    }
    if (selectedBy(profile).every(isPilot)) {
      const labels = { ...labelsFor(profile, 1, read), ...second?.labels };
      add(second?.name ?? "second", { labels, namespace, role: "Matches the selector, and waits its turn." });
    }
  }

  const [main] = roots as [Profile];
  const namespace = hasSelector(main) ? namespaceFor(main, file) : (clusters[0]?.namespace ?? DEFAULT_NAMESPACE);
  const matching = hasSelector(main) ? labelsFor(main, 0, read) : {};
  const misses = nearMisses(main.spec.clusterSelector ?? {}, matching);
  const isLeftAlone = (labels: Labels): boolean =>
    !file.profiles.some(({ object }) => selects(object, { name: "", namespace, labels }));
  // All of these clusters run one version, so none can miss by the label that Sveltos sets from it.
  const labels = [...misses, {}].find(
    (miss: Labels) => miss[VERSION_LABEL] === matching[VERSION_LABEL] && isLeftAlone(miss),
  );
  if (labels) add("bystander", { labels, namespace, role: "Is not selected, so Sveltos must never write to it." });
  if (main.object.kind === "Profile" && hasSelector(main)) {
    const role = "Has the labels, but in another namespace, which a Profile must not reach.";
    add("neighbour", { labels: matching, namespace: namespace === "elsewhere" ? "other" : "elsewhere", role });
  }
  const named = file.profiles.flatMap(({ spec }) => spec.clusterRefs ?? []).map(({ name }) => name);
  const { kind: _, spec, infrastructure: _i, controlPlane: _c, ...ofAnyKind } = registration;
  const registered = (cluster: Cluster): Cluster =>
    named.includes(cluster.name) && !cluster.kind
      ? { ...cluster, ...ofAnyKind, ...(spec?.data !== undefined && { spec: { data: spec.data } }) }
      : { ...cluster, ...registration };
  return { clusters: clusters.map(registered), pilotKey };
}

/** Clusters are made for a set's selector and `clusterRefs` as for a profile's. */
export function withSetsAsProfiles<P extends Profile>(profile: P, others: Manifest[]): P[] {
  const sets = setsOf(
    profile.object,
    others.map(({ object }) => object),
  ).map((set) => {
    const { clusterSelector, clusterRefs } = (set.spec ?? {}) as Profile["spec"];
    const spec = { ...profile.spec, clusterSelector, clusterRefs };
    return { ...profile, spec, object: { ...profile.object, spec: spec as JsonObject } };
  });
  return sets.length === 0 || hasSelector(profile) || profile.spec.clusterRefs ? [profile, ...sets] : sets;
}

/** Those that the profile selects, and the first that each of its sets can pick. */
export function reachOf<C extends ClusterSpec>({ object }: Profile, others: Manifest[], clusters: C[]): C[] {
  const picked = setsOf(
    object,
    others.map((other) => other.object),
  ).flatMap((set) => clusters.filter((cluster) => selects(set, cluster)).slice(0, capacityOf(set)));
  return clusters.filter((cluster) => selects(object, cluster) || picked.includes(cluster));
}

export function hasSelector({ spec }: Profile): boolean {
  return selectorKeys(spec.clusterSelector).length > 0;
}

export function isClusterName(name: string): boolean {
  return name !== MANAGEMENT && SUBDOMAIN.test(name) && name.length <= MAX_CLUSTER_NAME_LENGTH;
}

function labelsFor(profile: Profile, turn: number, wanted: string[]): Labels {
  const labels = matchingLabels(profile.spec.clusterSelector ?? {}, turn, wanted);
  if (labels) return labels;
  const cause = "no cluster can match this selector: its terms contradict each other";
  throw new InputError(cause, profile.placeOf(["spec", "clusterSelector"]));
}

function namedClusters(profiles: Profile[], labels: Labels): Cluster[] {
  const clusters: Cluster[] = [];
  for (const profile of profiles) {
    for (const [index, ref] of (profile.spec.clusterRefs ?? []).entries()) {
      const refuse = (cause: string): never => {
        throw new InputError(cause, profile.placeOf(["spec", "clusterRefs", index]));
      };
      if (!isClusterKind(ref.kind ?? "")) refuse("its kind must be SveltosCluster or Cluster");
      const name = ref.name ?? refuse("this reference needs a name");
      const namespace =
        profile.object.metadata.namespace ?? ref.namespace ?? refuse("this reference needs a namespace");
      if (!isClusterName(name)) {
        refuse(
          `a scenario's cluster cannot be named "${name}": use up to ${MAX_CLUSTER_NAME_LENGTH} lower-case letters, digits, "-" and ".", and not "${MANAGEMENT}"`,
        );
      }
      const same = clusters.find((cluster) => cluster.name === name);
      const kind = ref.kind === "Cluster" ? ref.kind : undefined;
      if (same && (same.namespace !== namespace || same.kind !== kind))
        refuse(`a scenario cannot have two clusters named "${name}"`);
      if (!same) clusters.push({ name, namespace, labels, ...(kind && { kind }), role: "Is named in clusterRefs." });
    }
  }
  return clusters;
}

/** Sveltos looks for a reference with no namespace in the cluster's own, so the clusters go where that object is. */
export function namespaceFor(profile: Profile, { profiles, others }: ProfileFile): string {
  const [home] = withPrerequisites(profile, profiles)
    .flatMap(({ object }) => confinedReferences(object))
    .filter(({ path }) => path[1] !== "setRefs")
    .filter(
      ({ namespace }) => namespace === undefined || /^\{\{\s*\.Cluster\.metadata\.namespace\s*\}\}$/.test(namespace),
    )
    .flatMap(({ kind, name }) =>
      others.filter(
        ({ object }) => object.kind === kind && (object.metadata.name === name || readBack(name, object.metadata.name)),
      ),
    );
  return profile.object.metadata.namespace ?? home?.object.metadata.namespace ?? DEFAULT_NAMESPACE;
}

/** Takes the stem, or else the first of `stem-2`, `stem-3`… that is free. */
export function unusedName(stem: string, taken: Set<string>): string {
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}-${n}`;
  taken.add(name);
  return name;
}
