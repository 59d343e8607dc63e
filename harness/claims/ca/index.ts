import type { PlannedStep } from "../../plan/step.ts";
import type { Claim } from "../claim.ts";
import { keyClaim } from "./key.ts";
import { trustClaim } from "./trust.ts";

/** About what no watch shows, for which the runner must go and look. */
export function caClaims(step: PlannedStep): Claim[] {
  return (step.conditions ?? []).flatMap((one) => {
    if (one.about === "objects") return [];
    return [one.about === "trust" ? trustClaim(step, one) : keyClaim(one)];
  });
}
