import { MANAGEMENT } from "../../../kube/objects.ts";
import { holdsInForce, pausedWave } from "../../../plan/earlier-steps.ts";
import type { PlannedStep, StepBasics } from "../../../plan/plan.ts";
import { profileOf } from "../../../sveltos/profile.ts";
import { featuresReading } from "../../../sveltos/references.ts";
import { type Deed, type Outcome, targetsOf } from "../../plan-general.ts";
import type { At, Planner } from "../../planner.ts";

/** Works out whose content changes. A scenario's own `reaches` may add to that, or keep a redeploy from a cluster. */
export function planReach(
  planner: Planner,
  deed: Deed,
  declared: string[] | undefined,
  before: StepBasics["holds"],
  at: At,
  earlier: PlannedStep[],
): Pick<Outcome, "reaches" | "redeploys"> {
  const after = planner.holds();
  const clusters = Object.keys(after);
  const moved = clusters.filter((cluster) => String(before[cluster] ?? []) !== String(after[cluster]));
  const changed = "clusters" in deed && deed.clusters.includes(MANAGEMENT) ? targetsOf(deed) : [];
  const redeploys = [...planner.clusters.values()].flatMap((cluster) =>
    planner.holdings.of(cluster.name).flatMap((revision) => {
      const features = before[cluster.name]?.includes(revision.id)
        ? featuresReading(profileOf(revision), changed, cluster.namespace)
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
    const hold = reached && holdsInForce(earlier).get(cluster);
    if (hold) planner.refuse(at, `this would move "${cluster}", which step "${hold.name}" holds; lift the hold first`);
  }
  const paused = pausedWave(earlier);
  const widened = paused && moved.find((cluster) => after[cluster]?.includes(paused.revision));
  if (widened && !before[widened]?.includes(paused.revision))
    planner.refuse(at, `this would take ${paused.revision} to "${widened}" while "${paused.name}" is paused`);
  return { reaches, redeploys: redeploys.filter(({ cluster }) => reaches.includes(cluster)) };
}
