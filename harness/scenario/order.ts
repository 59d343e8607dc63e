import { holdsInForce, pausedWave } from "../plan/earlier-steps.ts";
import { effectsOf, isMoved } from "../plan/effects.ts";
import { revisionOf } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import { type AnyRollout, isRollout, isStep } from "../plan/step-kinds.ts";
import type { At, Planner } from "../steps/model/planner.ts";

/** Refuses a step that an earlier hold, pause or partial rollout forbids. It is the planner's last. */
export function checkOrder(planner: Planner, step: PlannedStep, at: At): void {
  const earlier = planner.steps.slice(0, -1);
  const recordOf = ({ revision }: AnyRollout): string => revisionOf(planner, revision).record;
  const rollsOutTo = (clusters: string[], earlierOne: AnyRollout): boolean =>
    isRollout(step) &&
    recordOf(step) === recordOf(earlierOne) &&
    clusters.every((cluster) => (step.kind === "partial-rollout" ? step.among : step.reaches).includes(cluster));

  const partial = earlier.at(-1);
  if (isStep(partial, "partial-rollout") && !rollsOutTo(partial.among, partial))
    planner.refuse(
      at,
      `Sveltos picks which clusters "${partial.name}" reaches, so only a rollout of "${recordOf(partial)}" that reaches all of them can follow it`,
    );

  // A pause ends with a resume, or with another revision of the same record that takes the failed targets through a gate.
  const paused = pausedWave(earlier);
  const failed = paused?.gate.pausesOn?.clusters ?? [];
  if (paused && isRollout(step) && !(step.kind === "wave" && rollsOutTo(failed, paused)))
    planner.refuse(
      at,
      `the rollout is paused at "${paused.name}"; add a \`resume\` step first, or take another revision of "${recordOf(paused)}" to ${failed.join(", ")} through a gate`,
    );

  const { promotedFrom } = isRollout(step) ? revisionOf(planner, step.revision).origin : {};
  const source = earlier.find((one) => isStep(one, "rollout") && one.revision === promotedFrom);
  const absent =
    isStep(source, "rollout") && source.selects.find((name) => !source.holds[name]?.includes(source.revision));
  if (absent) planner.warn(at, `"${absent}" sat out ${promotedFrom}, so its promotion should fail`);

  const held = holdsInForce(earlier);
  for (const effect of effectsOf(planner, step)) {
    const { cluster, before, after } = effect;
    const arrivals = after.filter(({ id }) => !before.some((had) => had.id === id));
    const hold = held.get(cluster);
    if (hold && (isMoved(effect) || arrivals.length > 0))
      planner.refuse(
        at,
        `this would move "${cluster}", which step "${hold.name}" holds; lift the hold first with a \`liftHold\` step, or give that cluster a record of its own`,
      );
    if (paused && arrivals.some(({ id }) => id === paused.revision))
      planner.refuse(at, `this would take ${paused.revision} to "${cluster}" while "${paused.name}" is paused`);
  }
}
