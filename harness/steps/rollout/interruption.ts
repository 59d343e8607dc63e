import type { Claim } from "../../claims/claim.ts";
import { restartedClaim } from "../../claims/cluster/restarted.ts";
import { finishesClaim, hasBegun, hasFinished, interruptedClaim, sparedBy } from "../../claims/outage/interrupted.ts";
import { outageBeganClaim, outageEndedClaim } from "../../claims/outage/switched.ts";
import { targetsOf } from "../../plan/effects.ts";
import { type Interruption, isSameOutage, type Outage } from "../../plan/outages.ts";
import type { Plan } from "../../plan/plan.ts";
import type { GatedStep, RolloutStep } from "../../plan/step-kinds.ts";
import { durationMs } from "../../util/duration.ts";
import type { InterruptionInput } from "../fields/outage.ts";
import { type ActResult, allActed, type StepContext, waitForTime } from "../model/context.ts";
import { refuseIfInForce } from "../model/outages.ts";
import type { At, Planner } from "../model/planner.ts";
import { describeSwitch, type OutageInput, outagesNamed } from "../outages.ts";

/** Outlasts one of Sveltos's retries. */
const DEFAULT_LENGTH = "15s";

/** Sveltos takes its clusters on one by one, and `maxUpdate` holds some back. It reports on none for 10 s. */
const STRAGGLERS_MS = 5000;

export function planInterruption(
  planner: Planner,
  input: InterruptionInput,
  reaches: string[],
  withinMs: number,
  at: At,
): Interruption {
  const named = (key: keyof InterruptionInput, of: Outage["of"]): Outage[] => {
    if (input[key] === undefined) return [];
    const place = [...at, key];
    const outages = outagesNamed(of, (input[key] ?? {}) as OutageInput, planner, place);
    for (const outage of outages) {
      refuseIfInForce(planner, outage, place);
      if (outage.cluster !== undefined && !reaches.includes(outage.cluster))
        planner.refuse(
          [...place, "clusters"],
          `"${outage.cluster}" does not get this revision, so nothing is interrupted there`,
        );
    }
    return outages;
  };
  const outages = [
    ...named("disconnectCluster", "network"),
    ...named("pauseCluster", "pause"),
    ...named("disconnectRegistry", "registry"),
    ...named("breakCredentials", "credentials"),
  ];
  const rotations = named("rotateCredentials", "credentials");
  const restart = input.restartSveltos !== undefined;
  if (outages.length + rotations.length === 0 && !restart) planner.refuse(at, "name what interrupts the rollout");
  if (reaches.length === 0) planner.refuse(at, "no cluster gets this revision, so there is nothing to interrupt");
  if (outages.length === 0 && input.for) planner.refuse([...at, "for"], "a restart or a rotation has no length");
  const twice = rotations.find((rotation) => outages.some((one) => isSameOutage(one, rotation)));
  if (twice)
    planner.refuse(at, `the broken credentials of "${twice.cluster}" are rotated anyway, when the outage ends`);
  if (restart) planner.requires.add("sveltos-lifecycle");
  return {
    outages,
    rotations,
    restart,
    forMs: outages.length > 0 ? durationMs(input.for ?? DEFAULT_LENGTH) : 0,
    withinMs,
  };
}

export function describeInterruption({ outages, rotations, restart }: Interruption): string[] {
  return [
    ...outages.map((outage) => describeSwitch(outage, "begin")),
    ...[...outages, ...rotations].map((outage) => describeSwitch(outage, "end")),
    ...(restart ? ["restart Sveltos's controller"] : []),
  ];
}

/** The outages last until the clusters that they spare have finished, which shows that those did not have to wait. */
export async function interrupt(
  step: RolloutStep | GatedStep,
  interruption: Interruption,
  context: StepContext,
): Promise<ActResult> {
  const { plan, window, until, now } = context;
  const { outages, rotations, restart, forMs, withinMs } = interruption;
  const targets = targetsOf(plan, step);
  if (!(await until(() => targets.some((target) => hasBegun(window, target))))) return "timed-out";
  await until(() => targets.every((target) => hasBegun(window, target)), STRAGGLERS_MS);
  const begun = await allActed([
    ...outages.map(context.beginOutage),
    ...rotations.map(context.endOutage),
    ...(restart ? [context.restartSveltos(undefined)] : []),
  ]);
  if (begun !== "acted") return begun;
  const [due, limit] = [now() + forMs, now() + withinMs];
  for (const target of sparedBy(interruption, targets)) await until(() => hasFinished(window, target), limit - now());
  await context.catchUp();
  if (!(await waitForTime(context, () => due))) return "timed-out";
  return allActed(outages.map(mendOf).map(context.endOutage));
}

export function interruptionClaims(step: RolloutStep | GatedStep, interruption: Interruption, plan: Plan): Claim[] {
  const { outages, rotations, restart } = interruption;
  const targets = targetsOf(plan, step);
  return [
    ...(restart ? [restartedClaim(undefined)] : []),
    ...outages.map(outageBeganClaim),
    interruptedClaim(interruption, targets),
    ...sparedBy(interruption, targets).map((target) => finishesClaim(target, outages)),
    ...[...outages, ...rotations].map(outageEndedClaim),
  ];
}

/** However credentials were broken, new ones go into the Secret that the cluster then names. */
function mendOf(outage: Outage): Outage {
  return outage.of === "credentials" ? { ...outage, in: "secret" } : outage;
}
