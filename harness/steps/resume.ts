import type { Claim } from "../claims/claim.ts";
import { contentClaims } from "../claims/cluster/deployment.ts";
import { clusterClaims } from "../claims/cluster/index.ts";
import { countedClaim, gateClaim, recoveredClaim } from "../claims/gate/gate.ts";
import { unwrittenClaim } from "../claims/gate/pause.ts";
import { pausedWave, stepsBefore, waveOfGateStep } from "../plan/earlier-steps.ts";
import { byCluster, type Effect, effectsOf, targetsOf } from "../plan/effects.ts";
import type { Plan } from "../plan/plan.ts";
import type { ResumeStep } from "../plan/step-kinds.ts";
import { durationMs } from "../util/duration.ts";
import { duration } from "./fields/common.ts";
import { stepFields } from "./fields/step.ts";
import { defineStep, type Own } from "./model/step-kind.ts";
import { gateTimeoutMs } from "./rollout/gate.ts";
import { waitForGate } from "./rollout/wait.ts";

export const resume = defineStep({
  fields: stepFields
    .extend({
      deadline: duration.optional().describe("By when each target must be healthy. By default the wave's own"),
    })
    .describe("Takes the paused wave through its gate again"),
  plan({ deadline }, planner, at, timeoutMs): Own<ResumeStep> & { timeoutMs: number } {
    const wave =
      pausedWave(planner.steps) ??
      planner.refuse(at, "no wave is paused here; only one whose gate has `pausesOn` can be resumed");
    const holds = planner.holds();
    const gone = wave.reaches.find((cluster) => !holds[cluster]?.includes(wave.revision));
    if (gone) planner.refuse(at, `"${gone}" no longer holds ${wave.revision}, so "${wave.name}" cannot be resumed`);
    const deadlineMs = deadline ? durationMs(deadline) : wave.gate.deadlineMs;
    return {
      kind: "resume",
      timeoutMs: gateTimeoutMs({ ...wave.gate, deadlineMs }, timeoutMs),
      wave: wave.name,
      deadlineMs,
      quietMs: wave.quietMs,
    };
  },
  writes: () => [],
  wait: (step, context) => waitForGate(waveOfGateStep(context.plan.steps, step), "open", context),
  fleetClaims: resumeClaims,
  expects: (_, { unhealthy }) => (unhealthy?.because === "paused" ? "recovers" : undefined),
});

function resumeClaims(step: ResumeStep, effects: Effect[], plan: Plan): Claim[] {
  const wave = waveOfGateStep(plan.steps, step);
  const targets = targetsOf(plan, wave);
  const pause = plan.steps.slice(stepsBefore(plan.steps, wave).length, stepsBefore(plan.steps, step).length + 1);
  const changed = new Set(
    pause.flatMap((one) => effectsOf(plan, one)).flatMap(({ cluster, change }) => (change === "none" ? [] : [cluster])),
  );
  const perCluster = byCluster(effects).flatMap((effect) => {
    const { cluster, unhealthy } = effect;
    if (unhealthy?.because === "paused") {
      const claim = wave.gate.failureBudget > 0 ? countedClaim : recoveredClaim;
      return [claim({ ...unhealthy, wave }, contentClaims(cluster, unhealthy))];
    }
    const isWaiting = Object.hasOwn(wave.holds, cluster) && !changed.has(cluster);
    return [...clusterClaims(step, effect), ...(isWaiting ? [unwrittenClaim(cluster, wave, pause)] : [])];
  });
  return [...perCluster, gateClaim(wave, targets)];
}
