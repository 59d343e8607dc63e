import type { SourceDocument } from "../../files/documents.ts";
import type { Labels } from "../../init/labels.ts";
import { distinctPools } from "../../init/node-pools.ts";
import type { KubeObject } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { isProfile } from "../../sveltos/names.ts";
import { deploysLocally } from "../../sveltos/profile.ts";
import { namedClusters } from "../../sveltos/selection.ts";
import { capacityOf, isSet } from "../../sveltos/sets.ts";
import { confinedReferences, hasAction } from "../../sveltos/templates.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import type { Place } from "../../util/errors.ts";
import { type PathSegment, valueAt, withValueAt } from "../../util/field-path.ts";
import { type Json, type JsonObject, objectsIn } from "../../util/json.ts";
import { type ClusterClass, objectsFor } from "../reach/classes.ts";
import type { Estate, Estates } from "../reach/estate.ts";
import { changedLabels, clusterName, type Member } from "../reach/members.ts";
import { poolsAskedBy } from "../reach/nodes.ts";
import type { Change } from "../read/change.ts";
import type { Found } from "../read/objects.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
import { chartsOf } from "./charts.ts";
import type { Removal } from "./removals.ts";
import { sourcesFor } from "./served.ts";

export const STEPS = { before: "base", leave: "leave", after: "change", join: "join" } as const;

/** More clusters than this wait on one controller for longer than a second fleet takes to start. */
export const MAX_BATCH = 20;

/** What every scenario of one check shares. */
export interface Rehearsal {
  change: Change;
  estates: Estates;
  placeholders: Found[];
  /** The base's commit. */
  commit: string;
  timeout: string;
  sveltosVersion: VersionName | undefined;
  removals: Removal[];
  scratch: string;
  /** Those that the user gave. Undefined if the provider can make none. */
  nodePools: Labels[] | undefined;
}

export interface MadeScenario extends SourceDocument {
  value: JsonObject;
}

/** The policy checks guard what a scenario's author approves. A check reports what happens, approved or not. */
const APPROVAL = {
  by: "fleetproof check",
  reason: "A rehearsal. Nobody has approved this.",
  waive: ["chart-version-pinned", "selector-not-empty", "no-inline-credential"],
};

/** Deploys these profiles as the base has them, and then as the working tree does. */
export function scenarioFor(classes: ClusterClass[], profiles: Set<string>, rehearsal: Rehearsal): MadeScenario {
  const representatives = classes.map(({ representative }) => representative);
  const withData = classes.flatMap(({ representative, readsData }) => (readsData ? representative.name : []));
  const { change, estates, commit, timeout, removals } = rehearsal;
  const named = new Set(
    estates.after.profiles.flatMap(({ key, object }) => (profiles.has(key) ? namedClusters(object) : [])),
  );
  // A new cluster that a profile names must be there by the time that the profile is applied.
  const members = representatives.map((one) =>
    !one.before && one.after && named.has(clusterName(one)) ? { ...one, before: { ...one.after, labels: {} } } : one,
  );
  const [was = [], now = []] = SIDES.map((side) => members.flatMap((member) => member[side] ?? []));
  const [before = [], after = []] = SIDES.map((side) => objectsOn(estates[side], [...was, ...now], profiles));
  const pools = rehearsal.nodePools
    ? distinctPools([...rehearsal.nodePools, ...poolsAskedBy([...before, ...after])])
    : [];
  const nodePools = pools.length > 0 ? pools : undefined;
  // What nothing reads stays out of the evidence.
  const declared = ({ name, namespace, labels, kind, ...data }: ClusterSpec): Json =>
    JSON.parse(JSON.stringify({ name, namespace, labels, kind, nodePools, ...(withData.includes(name) && data) }));
  const leaving = members.filter((member) => !member.after).map(({ name }) => name);
  const joining = members.flatMap((member) => (member.before ? [] : (member.after ?? [])));
  const labels = members.flatMap(labelChangeOf);
  const hasBase = was.length > 0 && before.length > 0;
  const sync = (side: Side, all: Found[], fields: JsonObject): [JsonObject, Found[]] => {
    const objects = all.filter((one) => !rehearsal.placeholders.includes(one));
    const sources = sourcesFor(objects, rehearsal.scratch);
    const clusters = side === "before" ? representatives.flatMap((one) => one.before ?? []) : now;
    const body = { name: STEPS[side], approval: APPROVAL, ...fields, ...(sources.length > 0 && { sources }) };
    return [{ sync: { ...body, objects: objects.map(({ object }) => pickingAll(naming(clusters, object))) } }, objects];
  };
  const steps: [JsonObject, Found[]?][] = [];
  if (hasBase) steps.push(sync("before", before, { baseline: true }));
  if (leaving.length > 0) steps.push([{ removeCluster: { name: STEPS.leave, clusters: leaving } }]);
  const allowed = removals.length > 0 && {
    mayRemove: removals.map(({ apiVersion: _, ...holder }) => holder),
    mayRecreate: removals,
  };
  steps.push(sync("after", after, { ...(labels.length > 0 && { labels }), ...allowed }));
  if (was.length > 0 && joining.length > 0)
    steps.push([{ addCluster: { name: STEPS.join, clusters: joining.map(declared) } }]);

  const charts = SIDES.flatMap((side) =>
    estates[side].profiles.flatMap((profile) =>
      profiles.has(profile.key) && (side === "after" || hasBase) ? chartsOf(profile, side, change) : [],
    ),
  );
  const paths = new Map(charts.map(({ name, version, path }) => [`${name} ${version}`, path]));
  const placeholders = rehearsal.placeholders.filter((one) => before.includes(one) || after.includes(one));
  const value = {
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "check",
    description: `Rehearses the change from ${commit} to the working tree, on one cluster of each class. clusterRefs keep only those clusters, and a set picks all of them that it matches.`,
    timeout,
    ...(rehearsal.sveltosVersion && { sveltosVersion: rehearsal.sveltosVersion }),
    clusters: (was.length > 0 ? was : now).map(declared),
    ...(paths.size > 0 && { charts: [...paths.values()] }),
    ...(placeholders.length > 0 && { placeholders: placeholders.map(({ object }) => object) }),
    steps: steps.map(([step]) => step),
  };
  const placeOf = ([, step, , field, index, ...rest]: readonly PathSegment[]): Place => {
    const found = field === "objects" ? steps[Number(step)]?.[1]?.[Number(index)] : undefined;
    return found?.placeOf(rest) ?? { file: "check" };
  };
  return { value, placeOf };
}

function objectsOn(estate: Estate, clusters: ClusterSpec[], keys: Set<string>): Found[] {
  const profiles = estate.profiles.filter(({ key }) => keys.has(key));
  const read = profiles.flatMap((profile) => [
    ...confinedReferences(profile.object)
      .filter(
        ({ name, namespace, path }) =>
          (namespace !== undefined || path[1] === "setRefs") && !hasAction(`${name}${namespace}`),
      )
      .flatMap((reference) => estate.namedBy(reference)),
    ...clusters.flatMap((cluster) => objectsFor(profile, cluster, estate)),
  ]);
  const grants = profiles.some(({ object }) => deploysLocally(object)) ? estate.grants() : [];
  // What a reference names of a Flux source is only a part of it.
  const whole = read.map((one) => (one.files ? (estate.others.find(({ key }) => key === one.key) ?? one) : one));
  return [...new Set([...whole, ...grants, ...profiles])];
}

/** Sveltos deploys a profile nowhere while its `clusterRefs` name a cluster whose namespace is missing. */
function naming(clusters: ClusterSpec[], object: KubeObject): KubeObject {
  const names = isProfile(object) || isSet(object) ? namedClusters(object) : [];
  if (names.length === 0) return object;
  const present = clusters.map(clusterName);
  const clusterRefs = objectsIn(valueAt(object, "spec.clusterRefs")).filter((_, index) =>
    present.includes(names[index] ?? ""),
  );
  return { ...object, spec: { ...(object.spec as JsonObject), clusterRefs } };
}

/** Any cluster that a set matches may be the one that it picks. */
function pickingAll(object: KubeObject): KubeObject {
  return isSet(object) && capacityOf(object) > 0 ? withValueAt(object, "spec.maxReplicas", MAX_BATCH) : object;
}

function labelChangeOf(member: Member): JsonObject[] {
  const labels = member.after?.labels ?? {};
  const keys = changedLabels(member);
  const remove = keys.filter((key) => !Object.hasOwn(labels, key));
  const set = Object.fromEntries(Object.entries(labels).filter(([key]) => keys.includes(key)));
  return keys.length > 0 ? [{ clusters: [member.name], set, remove }] : [];
}
