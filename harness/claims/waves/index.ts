import { holdsInForce, pausedWave, stepsBefore, waveOfGateStep } from "../../plan/earlier-steps.ts";
import type { Plan, PlannedStep } from "../../plan/plan.ts";
import { type GatedStep, isRollout, type ResumeStep, type WaveStep } from "../../scenario/plan-waves.ts";
import type { Claim } from "../claim.ts";
import { checkpointClaims, stillUntouchedClaim } from "../cluster/checkpoint.ts";
import { bystanderClaims, contentClaims } from "../cluster/index.ts";
import { countedClaim, failsClaim, gateClaim, pausedClaim, recoveredClaim } from "../gate/gate.ts";
import { targetsOf } from "../gate/health.ts";
import { heldClaim, holdDeclaredClaim } from "../gate/hold.ts";
import { partialClaims } from "../gate/partial.ts";
import { nothingApprovedClaim, unwrittenClaim } from "../gate/pause.ts";
import { unlockedClaims } from "../gate/unlocked.ts";
import { returnsClaims } from "../revision/returns.ts";
import { rolloutClaims } from "../rollout.ts";
import { byCluster } from "./excused.ts";

export { excusedByWaves } from "./excused.ts";

export function waveClaims(plan: Plan, step: WaveStep): Claim[] {
  switch (step.kind) {
    case "wave":
      return gatedClaims(plan, step);
    case "resume":
      return resumeClaims(plan, step);
    case "partial-rollout":
      return partialClaims(plan, step);
    case "checkpoint":
      return checkpointClaims(plan, step);
    case "hold":
    case "lift-hold":
      return [holdDeclaredClaim(step), ...Object.keys(step.holds).sort().map(stillUntouchedClaim)];
  }
}

/** What earlier gates, pauses and holds ask of a step of any kind. */
export function addedByWaves(plan: Plan, step: PlannedStep): Claim[] {
  const earlier = stepsBefore(plan.steps, step);
  const paused = pausedWave(isRollout(step) ? [step] : earlier);
  const held = [...holdsInForce([...earlier, step])].filter(([cluster]) => Object.hasOwn(step.holds, cluster));
  return [
    ...(isRollout(step) ? [...unlockedClaims(plan, step, earlier), ...returnsClaims(plan, step)] : []),
    ...(paused ? [nothingApprovedClaim(plan, paused)] : []),
    ...held.map(([cluster, hold]) => heldClaim(plan, step, cluster, hold)),
  ];
}

function gatedClaims(plan: Plan, wave: GatedStep): Claim[] {
  const { pausesOn, failureBudget } = wave.gate;
  const targets = targetsOf(plan, wave);
  const mayFail = targets.filter(({ cluster }) => (pausesOn ? pausesOn.clusters.includes(cluster) : failureBudget > 0));
  const usual = rolloutClaims(plan, { ...wave, kind: "rollout" });
  const usualOf = byCluster(usual);
  const excused = new Set<string | undefined>(mayFail.map(({ cluster }) => cluster));
  return [
    ...usual.filter(({ cluster }) => !excused.has(cluster)),
    ...mayFail.map((target) =>
      pausesOn ? failsClaim(target, pausesOn.cause) : countedClaim(target, usualOf.get(target.cluster) ?? []),
    ),
    pausesOn ? pausedClaim(wave, targets) : gateClaim(wave, targets),
  ];
}

function resumeClaims(plan: Plan, step: ResumeStep): Claim[] {
  const wave = waveOfGateStep(plan.steps, step);
  const targets = targetsOf(plan, wave);
  const pause = plan.steps.slice(stepsBefore(plan.steps, wave).length, stepsBefore(plan.steps, step).length + 1);
  const targetOn = new Map(targets.map((target) => [target.cluster, target]));
  const perCluster = Object.keys(step.holds)
    .sort()
    .flatMap((cluster) => {
      const target = targetOn.get(cluster);
      if (target && wave.gate.pausesOn?.clusters.includes(cluster)) {
        // Its hash changed in the wave's window, which `health` knows and the usual claim does not.
        const usual = contentClaims(cluster, target.revision, target.replaced).filter(
          ({ name }) => name !== "provisioned",
        );
        return [(wave.gate.failureBudget > 0 ? countedClaim : recoveredClaim)(target, usual)];
      }
      const waiting =
        !target && !wave.withdraws.includes(cluster) && pause.every((one) => isLeftAlone(one, wave, cluster));
      return [
        ...bystanderClaims(plan, step, cluster, step.quietMs),
        ...(waiting ? [unwrittenClaim(cluster, wave, pause)] : []),
      ];
    });
  return [...perCluster, gateClaim(wave, targets)];
}

function isLeftAlone(step: PlannedStep, wave: GatedStep, cluster: string): boolean {
  const drifts = step.kind === "drift" && step.clusters.includes(cluster);
  return !drifts && Object.hasOwn(wave.holds, cluster) && String(step.holds[cluster]) === String(wave.holds[cluster]);
}
