import { PROVIDER_TRAITS } from "../plan/fleet.ts";
import { durationMs } from "../util/duration.ts";
import type { Policy } from "./policy-file.ts";
import type { Receipt } from "./schema.ts";

const CLOCK_SKEW_MS = 5 * 60_000;

/** How a receipt misses a policy. The key is checked with the signature. */
export function policyMisses(receipt: Receipt, policy: Policy, now: number): string[] {
  const { sabotage, scenario, standIns, run } = receipt;
  const misses: string[] = [];
  if (sabotage) misses.push(`the run was sabotaged (${sabotage.name}), and no policy accepts that`);
  if (policy.scenarioDigest && policy.scenarioDigest !== scenario.digest) {
    misses.push(`scenarioDigest: the run is of ${scenario.digest}, not of ${policy.scenarioDigest}`);
  }
  const verdicts = new Map(receipt.claims.map(({ id, verdict }) => [id, verdict]));
  for (const id of policy.claims ?? []) {
    const verdict = verdicts.get(id);
    if (verdict !== "pass")
      misses.push(`claims: ${id} ${verdict ? `has the verdict ${verdict}` : "is not in the receipt"}`);
  }
  if (policy.noStandIns) {
    if (standIns.length > 0) misses.push(`noStandIns: the run had ${standIns.join(", ")}`);
    else if (PROVIDER_TRAITS[run.provider].alwaysHasStandIns)
      misses.push(`noStandIns: the ${run.provider} provider always has stand-ins`);
    else if (receipt.components.length === 0) misses.push("noStandIns: the run lists no components");
  }
  if (policy.maxAge) {
    const age = now - Date.parse(run.startedAt);
    if (age < -CLOCK_SKEW_MS) misses.push(`maxAge: the run says that it began in the future, at ${run.startedAt}`);
    if (age > durationMs(policy.maxAge))
      misses.push(`maxAge: the run began at ${run.startedAt}, more than ${policy.maxAge} ago`);
  }
  if (policy.minJudge && run.judge < policy.minJudge) {
    misses.push(`minJudge: judge ${run.judge} wrote the receipt, not judge ${policy.minJudge} or later`);
  }
  return misses;
}
