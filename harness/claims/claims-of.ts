import type { History } from "../evidence/history.ts";
import type { Plan, PlannedStep } from "../plan/plan.ts";
import { isWaveStep } from "../scenario/plan-waves.ts";
import type { Claim } from "./claim.ts";
import { driftClaims } from "./drift/index.ts";
import { generalClaims } from "./general/index.ts";
import { rolloutClaims } from "./rollout.ts";
import { addedByWaves, excusedByWaves, waveClaims } from "./waves/index.ts";

/** The claims that a step brings with it. They follow from the plan alone. */
export function claimsOf(plan: Plan, step: PlannedStep): Claim[] {
  return [...excusedByWaves(plan, step, ownClaims(plan, step)), ...addedByWaves(plan, step)];
}

/** No claim is made about a component that stood in. */
export function isMade({ onlyIfReal }: Claim, history: History): boolean {
  return !history.of("component").some(({ name, kind }) => kind === "stand-in" && name === onlyIfReal);
}

function ownClaims(plan: Plan, step: PlannedStep): Claim[] {
  if (step.kind === "rollout") return rolloutClaims(plan, step);
  if (step.kind === "drift") return driftClaims(plan, step);
  return isWaveStep(step) ? waveClaims(plan, step) : generalClaims(plan, step);
}
