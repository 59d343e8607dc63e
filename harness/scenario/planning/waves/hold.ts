import { holdsInForce } from "../../../plan/earlier-steps.ts";
import type { PlannedStep, RolloutStep, StepBasics } from "../../../plan/plan.ts";
import type { HoldStep } from "../../plan-waves.ts";
import type { At, Planner } from "../../planner.ts";
import type { HoldInput } from "../../schema/waves.ts";

export function planHold(
  planner: Planner,
  kind: HoldStep["kind"],
  input: HoldInput,
  basics: Omit<StepBasics, "holds">,
  at: At,
  earlier: PlannedStep[],
): HoldStep {
  const place = [...at, "clusters"];
  const clusters = planner.clustersNamed(input.clusters, place);
  const inForce = holdsInForce(earlier);
  for (const cluster of clusters) {
    const hold = inForce.get(cluster);
    if (kind === "hold" && hold) planner.refuse(place, `"${cluster}" is already held, by step "${hold.name}"`);
    if (kind === "lift-hold" && !hold) planner.refuse(place, `"${cluster}" is not held`);
  }
  return {
    kind,
    ...basics,
    clusters,
    by: input.by,
    ...(input.reason ? { reason: input.reason } : {}),
    holds: planner.holds(),
  };
}

export function refuseMovingHeld(planner: Planner, step: RolloutStep, at: At, earlier: PlannedStep[]): void {
  for (const [cluster, hold] of holdsInForce(earlier)) {
    if (!Object.hasOwn(step.holds, cluster) || String(step.holds[cluster]) === String(hold.holds[cluster])) continue;
    planner.refuse(
      at,
      `${step.revision} would move "${cluster}", which step "${hold.name}" holds; add a \`liftHold\` step first, or give that cluster a record of its own`,
    );
  }
}
