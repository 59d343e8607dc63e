import type { Claim } from "../../claims/claim.ts";
import { clusterClaims } from "../../claims/cluster/index.ts";
import { countedClaim, failsClaim, gateClaim, pausedClaim } from "../../claims/gate/gate.ts";
import { type Effect, targetsOf } from "../../plan/effects.ts";
import type { Plan } from "../../plan/plan.ts";
import type { GatedStep, WaveGate } from "../../plan/step-kinds.ts";
import { durationMs } from "../../util/duration.ts";
import type { At, Planner } from "../model/planner.ts";
import type { GateInput } from "./fields.ts";

/** For publishing before the gate's clock starts, and for the recorder after it stops. */
const SLACK_MS = 30_000;

export function planGate(
  planner: Planner,
  input: GateInput,
  reaches: string[],
  timeoutMs: number,
  at: At,
): { gate: WaveGate; timeoutMs: number } {
  const targets = reaches.length;
  if (targets === 0) planner.refuse(at, "a gate judges the clusters reached, and there are none");
  const { failureBudget: budget = 0 } = input;
  const failureBudget = typeof budget === "number" ? budget : Math.floor((Number.parseInt(budget, 10) * targets) / 100);
  if (failureBudget >= targets)
    planner.refuse(
      [...at, "failureBudget"],
      `this lets every target fail, so the gate could never shut; it must be less than ${targets}`,
    );
  const gate: WaveGate = {
    soakMs: input.soak ? durationMs(input.soak) : 0,
    deadlineMs: input.deadline ? durationMs(input.deadline) : timeoutMs,
    failureBudget,
  };
  if (input.pausesOn) {
    const place = [...at, "pausesOn", "clusters"];
    const clusters = planner.clustersNamed(input.pausesOn.clusters, place);
    const stranger = clusters.find((cluster) => !reaches.includes(cluster));
    if (stranger) planner.refuse(place, `"${stranger}" is not among the clusters that this wave reaches`);
    if (clusters.length <= failureBudget)
      planner.refuse(
        place,
        `the failure budget allows ${failureBudget}, so the rollout would not pause; name more clusters or lower it`,
      );
    gate.pausesOn = { clusters, cause: input.pausesOn.cause };
  }
  return { gate, timeoutMs: gateTimeoutMs(gate, timeoutMs) };
}

/** The gate decides when a wave has failed, so the step's timeout never comes first. */
export function gateTimeoutMs({ deadlineMs, soakMs }: WaveGate, timeoutMs: number): number {
  return Math.max(timeoutMs, deadlineMs + soakMs + SLACK_MS);
}

/** A target that the gate lets fail has one claim, in place of those that would be false of it. */
export function gatedClaims(wave: GatedStep, effects: Effect[], plan: Plan): Claim[] {
  const { pausesOn, failureBudget } = wave.gate;
  const targets = targetsOf(plan, wave);
  const mayFail = targets.filter(({ cluster }) => (pausesOn ? pausesOn.clusters.includes(cluster) : failureBudget > 0));
  const usual = new Map(effects.map((effect) => [effect.cluster, clusterClaims(wave, effect)]));
  const ofTargets = mayFail.map((target) =>
    pausesOn ? failsClaim(target, pausesOn.cause) : countedClaim(target, usual.get(target.cluster) ?? []),
  );
  for (const { cluster } of mayFail) usual.delete(cluster);
  return [...[...usual.values()].flat(), ...ofTargets, (pausesOn ? pausedClaim : gateClaim)(wave, targets)];
}
