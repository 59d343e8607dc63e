import { MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { Revision } from "../../plan/plan.ts";
import type { LabelChange } from "../../plan/step.ts";
import { clusterKindOf } from "../../sveltos/cluster.ts";
import { asV1beta2, withParts } from "../../sveltos/cluster-api.ts";
import { CLUSTER_NAME_LABEL, MAX_CLUSTER_NAME_LENGTH } from "../../sveltos/names.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { selectsOnVersion, VERSION_LABEL } from "../../sveltos/version-label.ts";
import { labelPath } from "../../util/field-path.ts";
import type { JsonObject } from "../../util/json.ts";
import type { ClusterInput } from "../fields/common.ts";
import type { LabelChangeInput } from "../fields/step.ts";
import type { At, Planner } from "./planner.ts";
import { isSelected } from "./sets.ts";

/** Adds a cluster, or a group's clusters, to those that exist. */
export function declareClusters(planner: Planner, input: ClusterInput, at: At): ClusterSpec[] {
  const { count, kubernetesVersion, nodes, nodePools } = input;
  const width = Math.max(2, String(count).length);
  const members = Array.from({ length: count ?? 0 }, (_, i) => `${input.name}-${String(i + 1).padStart(width, "0")}`);
  for (const name of [input.name, ...members]) {
    if (name === MANAGEMENT) planner.refuse([...at, "name"], `the name "${name}" is reserved; that cluster is implied`);
    if (name.length > MAX_CLUSTER_NAME_LENGTH)
      planner.refuse(
        [...at, "name"],
        `Sveltos can deploy nothing to "${name}": it puts the name in the label ${CLUSTER_NAME_LABEL}, which holds ${MAX_CLUSTER_NAME_LENGTH} characters, and this has ${name.length}`,
      );
    if (planner.clusters.has(name) || planner.groups.has(name))
      planner.refuse([...at, "name"], `the name "${name}" is used twice`);
  }
  if (nodes && new Set(nodes.map((node) => node.name)).size < nodes.length)
    planner.refuse([...at, "nodes"], "two nodes have one name");
  if (count) planner.groups.set(input.name, members);
  if (kubernetesVersion) planner.requires.add("kubernetes-versions");
  if (nodes) planner.requires.add("node-files");
  if (nodes && nodePools) planner.refuse([...at, "nodePools"], "a cluster takes `nodes` or `nodePools`, not both");
  if (nodePools) planner.requires.add("node-pools");
  const registration = registrationOf(planner, input, at);
  return (count ? members : [input.name]).map((name) => {
    const spec = withParts<ClusterSpec>({
      name,
      labels: input.labels ?? {},
      namespace: input.namespace ?? planner.namespace,
      ...(kubernetesVersion ? { kubernetesVersion } : {}),
      ...(nodes ? { nodes } : {}),
      ...(nodePools ? { nodePools } : {}),
      ...registration,
    });
    for (const revision of planner.holdings.current.values()) requireVersionLabel(planner, revision, spec, at);
    setCluster(planner, structuredClone(spec));
    return spec;
  });
}

/** What the management cluster knows of it, beyond its name and labels. */
function registrationOf(planner: Planner, input: ClusterInput, at: At): Partial<ClusterSpec> {
  const { annotations, infrastructure, controlPlane, management } = input;
  const kind = input.kind === "Cluster" ? input.kind : undefined;
  const [stray] = [
    ...Object.keys(input.spec ?? {}).flatMap((field) => (field === "data" ? [] : [["spec", field]])),
    ...Object.entries({ infrastructure, controlPlane }).flatMap(([field, part]) => (part ? [[field]] : [])),
  ];
  if (stray && !kind) planner.refuse([...at, ...stray], "a SveltosCluster takes only `spec.data`; add `kind: Cluster`");
  const spec = input.spec && asV1beta2(input.spec as JsonObject);
  const given = Object.entries({ kind, annotations, spec, infrastructure, controlPlane, management }).filter(
    ([, value]) => value,
  );
  if (given.length > 0) planner.requires.add("cluster-registration");
  return Object.fromEntries(given);
}

/** A plan is the same on every provider, so only the scenario can say which version Sveltos will find. */
export function requireVersionLabel(
  planner: Planner,
  revision: Revision,
  { name, labels, kind }: ClusterSpec,
  at: At,
): void {
  if (kind || Object.hasOwn(labels, VERSION_LABEL) || !selectsOnVersion(profileOf(revision))) return;
  planner.refuse(
    at,
    `${revision.id} selects on ${VERSION_LABEL}, which Sveltos sets on every SveltosCluster; give "${name}" that label, with its Kubernetes version, such as v1.34.3`,
  );
}

/** Gives clusters other labels. `vet` sees each change beside the cluster as it was. */
export function relabel(
  planner: Planner,
  { clusters, set = {}, remove = [] }: LabelChangeInput,
  at: At,
  vet?: (cluster: ClusterSpec, key: string, value: string | null) => void,
): LabelChange[] {
  const both = remove.find((key) => Object.hasOwn(set, key));
  if (both) planner.refuse([...at, "remove"], `${both} is both set and removed`);
  const labels = { ...set, ...Object.fromEntries(remove.map((key) => [key, null])) };
  if (Object.keys(labels).length === 0) planner.refuse(at, "needs a label to `set` or `remove`");
  if (Object.hasOwn(labels, VERSION_LABEL))
    planner.refuse(at, `${VERSION_LABEL} cannot be changed: Sveltos keeps it at the cluster's Kubernetes version`);
  return planner.clustersNamed(clusters, [...at, "clusters"]).map((cluster) => {
    const before = planner.clusters.get(cluster) as ClusterSpec;
    planner.watch("management", { ...clusterKindOf(before), fields: Object.keys(labels).map(labelPath) });
    for (const [key, value] of Object.entries(labels)) vet?.(before, key, value);
    const kept = Object.entries({ ...before.labels, ...set }).filter(([key]) => !remove.includes(key));
    const after = { ...before, labels: Object.fromEntries(kept) };
    setCluster(planner, after);
    return { cluster, labels };
  });
}

/** Only a change of match moves a record: a cluster may have one through labels that the plan cannot see. */
function setCluster(planner: Planner, after: ClusterSpec): void {
  const { clusters, holdings } = planner;
  const before = clusters.get(after.name);
  clusters.set(after.name, after);
  for (const [record, revision] of holdings.current) {
    const [matched, matches] = [before, after].map((cluster) => cluster && isSelected(planner, revision, cluster));
    if (matches && !matched) holdings.selected.get(record)?.add(after.name);
    if (matched && !matches) holdings.selected.get(record)?.delete(after.name);
  }
}
