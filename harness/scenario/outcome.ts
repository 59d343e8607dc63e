import type { LabelChange, Outcome } from "../plan/step.ts";
import type { ChangeInput, LabelChangeInput } from "../steps/fields/step.ts";
import { relabel } from "../steps/model/clusters.ts";
import type { At, Planner } from "../steps/model/planner.ts";
import { profileOf } from "../sveltos/profile.ts";
import { featuresReading } from "../sveltos/references.ts";
import { planCompliance } from "./compliance.ts";

/** What follows from a step that the planner has just been told of. */
export function planOutcome(planner: Planner, input: ChangeInput, at: At): Outcome {
  const labelled = planLabelled(planner, input.labelled ?? [], [...at, "labelled"]);
  return {
    ...planReach(planner, input.reaches, at),
    labelled,
    ...planCompliance(planner, input.compliance ?? [], [...at, "compliance"]),
  };
}

/** Labels that the step waits for, and does not write. */
function planLabelled(planner: Planner, inputs: LabelChangeInput[], at: At): LabelChange[] {
  if (inputs.length > 0) planner.requires.add("classification");
  const byCluster = new Map<string, LabelChange["labels"]>();
  for (const { cluster, labels } of inputs.flatMap((input, index) => relabel(planner, input, [...at, index])))
    byCluster.set(cluster, { ...byCluster.get(cluster), ...labels });
  return [...byCluster].map(([cluster, labels]) => ({ cluster, labels }));
}

/** Works out whose content changes. A scenario's own `reaches` may add to that, or keep a redeploy from a cluster. */
function planReach(planner: Planner, declared: string[] | undefined, at: At): Pick<Outcome, "reaches" | "redeploys"> {
  const [before, after] = [planner.steps.at(-1)?.holds ?? {}, planner.holds()];
  const clusters = Object.keys(after);
  const moved = clusters.filter((cluster) => String(before[cluster] ?? []) !== String(after[cluster]));
  const redeploys = [...planner.clusters.values()].flatMap((cluster) =>
    planner.holdings.of(cluster.name).flatMap((revision) => {
      const features = before[cluster.name]?.includes(revision.id)
        ? featuresReading(profileOf(revision), planner.written, cluster.namespace)
        : [];
      return features.length > 0 ? [{ cluster: cluster.name, record: revision.record, features }] : [];
    }),
  );
  const redeployed = redeploys.map(({ cluster }) => cluster);
  const place = [...at, "reaches"];
  const reaches = declared
    ? planner.clustersNamed(declared, place)
    : clusters.filter((cluster) => moved.includes(cluster) || redeployed.includes(cluster));
  for (const cluster of clusters) {
    const reached = reaches.includes(cluster);
    if (moved.includes(cluster) && !reached)
      planner.refuse(place, `this step changes which records "${cluster}" holds, so it reaches that cluster too`);
    if (redeployed.includes(cluster) && !reached)
      planner.warn(place, `a profile on "${cluster}" refers to what this step changes, so this step should fail`);
    if (reached && !moved.includes(cluster) && after[cluster]?.length === 0)
      planner.refuse(place, `"${cluster}" holds nothing, before or after this step`);
  }
  return { reaches, redeploys: redeploys.filter(({ cluster }) => reaches.includes(cluster)) };
}
