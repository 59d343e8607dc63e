import type { ClusterSpec } from "../../../plan/fleet.ts";
import type { PlannedStep } from "../../../plan/plan.ts";
import { SVELTOS_CLUSTER } from "../../../sveltos/kinds.ts";
import { profileOf } from "../../../sveltos/profile.ts";
import { selects } from "../../../sveltos/selection.ts";
import { labelPath } from "../../../util/field-path.ts";
import { declareClusters } from "../../clusters.ts";
import type { Deed, LabelChange } from "../../plan-general.ts";
import type { At, Planner } from "../../planner.ts";
import type { GeneralInput, LabelChangeInput } from "../../schema/general.ts";

export function planLabel(planner: Planner, input: LabelChangeInput, at: At): Deed {
  const changes = relabel(planner, input, at, ({ name, labels }, key, value) => {
    if (value === null && !Object.hasOwn(labels, key))
      planner.refuse([...at, "remove"], `"${name}" has no label ${key}`);
    if (labels[key] === value) planner.refuse([...at, "set"], `"${name}" already has ${key}=${value}`);
  });
  return { kind: "label", changes };
}

/** Labels that the step waits for, and does not write. */
export function planLabelled(planner: Planner, inputs: LabelChangeInput[], at: At): LabelChange[] {
  if (inputs.length > 0) planner.requires.add("classification");
  const byCluster = new Map<string, LabelChange["labels"]>();
  for (const { cluster, labels } of inputs.flatMap((input, index) => relabel(planner, input, [...at, index])))
    byCluster.set(cluster, { ...byCluster.get(cluster), ...labels });
  return [...byCluster].map(([cluster, labels]) => ({ cluster, labels }));
}

export function planAddition(
  planner: Planner,
  input: GeneralInput<"addCluster">,
  at: At,
  earlier: PlannedStep[],
): Deed {
  planner.requires.add("cluster-lifecycle");
  const removed = earlier.flatMap((step) => (step.kind === "remove-cluster" ? step.clusters : []));
  const specs = input.clusters.flatMap((cluster, index) =>
    declareClusters(planner, cluster, [...at, "clusters", index]),
  );
  for (const spec of specs) {
    if (removed.includes(spec.name))
      planner.refuse([...at, "clusters"], `"${spec.name}" was removed, and its record goes on; choose another name`);
    planner.laterClusters.push(spec);
    watchRegistrations(planner, ["status.ready", ...Object.keys(spec.labels).map(labelPath)]);
    reselect(planner, undefined, spec);
  }
  return { kind: "add-cluster", clusters: specs.map(({ name }) => name) };
}

export function planRemoval(planner: Planner, input: GeneralInput<"removeCluster">, at: At): Deed {
  planner.requires.add("cluster-lifecycle");
  watchRegistrations(planner, []);
  return { kind: "remove-cluster", clusters: planner.clustersNamed(input.clusters, [...at, "clusters"]) };
}

export function forgetClusters(planner: Planner, names: string[]): void {
  for (const name of names) {
    planner.clusters.delete(name);
    for (const selected of planner.holdings.selected.values()) selected.delete(name);
  }
}

function relabel(
  planner: Planner,
  { clusters, set = {}, remove = [] }: LabelChangeInput,
  at: At,
  vet?: (cluster: ClusterSpec, key: string, value: string | null) => void,
): LabelChange[] {
  const both = remove.find((key) => Object.hasOwn(set, key));
  if (both) planner.refuse([...at, "remove"], `${both} is both set and removed`);
  const labels = { ...set, ...Object.fromEntries(remove.map((key) => [key, null])) };
  if (Object.keys(labels).length === 0) planner.refuse(at, "needs a label to `set` or `remove`");
  watchRegistrations(planner, Object.keys(labels).map(labelPath));
  return planner.clustersNamed(clusters, [...at, "clusters"]).map((cluster) => {
    const before = planner.clusters.get(cluster) as ClusterSpec;
    for (const [key, value] of Object.entries(labels)) vet?.(before, key, value);
    const kept = Object.entries({ ...before.labels, ...set }).filter(([key]) => !remove.includes(key));
    const after = { ...before, labels: Object.fromEntries(kept) };
    planner.clusters.set(cluster, after);
    reselect(planner, before, after);
    return { cluster, labels };
  });
}

/** Only a change of match moves a record: a cluster may hold one through labels that the plan cannot see. */
function reselect({ holdings }: Planner, before: ClusterSpec | undefined, after: ClusterSpec): void {
  for (const [record, revision] of holdings.current) {
    const profile = profileOf(revision);
    const [matched, matches] = [before !== undefined && selects(profile, before), selects(profile, after)];
    if (matches && !matched) holdings.selected.get(record)?.add(after.name);
    if (matched && !matches) holdings.selected.get(record)?.delete(after.name);
  }
}

function watchRegistrations(planner: Planner, fields: string[]): void {
  planner.watch({ ...SVELTOS_CLUSTER, on: "management", fields });
}
