import { pausedWave } from "../../../plan/earlier-steps.ts";
import { type PlannedStep, type RolloutStep, revisionOf, type StepBasics } from "../../../plan/plan.ts";
import { durationMs } from "../../../steps/fields/common.ts";
import type { GateInput } from "../../../steps/rollout/fields.ts";
import type { GatedStep, ResumeStep, WaveGate } from "../../plan-waves.ts";
import type { At, Planner } from "../../planner.ts";
import type { ResumeInput } from "../../schema/waves.ts";

/** For publishing before the gate's clock starts, and for the recorder after it stops. */
const SLACK_MS = 30_000;

export function withGate(planner: Planner, step: RolloutStep, input: GateInput, at: At): GatedStep {
  const targets = step.reaches.length;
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
    deadlineMs: input.deadline ? durationMs(input.deadline) : step.timeoutMs,
    failureBudget,
  };
  if (input.pausesOn) {
    const place = [...at, "pausesOn", "clusters"];
    const clusters = planner.clustersNamed(input.pausesOn.clusters, place);
    const stranger = clusters.find((cluster) => !step.reaches.includes(cluster));
    if (stranger) planner.refuse(place, `"${stranger}" is not among the clusters that this wave reaches`);
    if (clusters.length <= failureBudget)
      planner.refuse(
        place,
        `the failure budget allows ${failureBudget}, so the rollout would not pause; name more clusters or lower it`,
      );
    gate.pausesOn = { clusters, cause: input.pausesOn.cause };
  }
  return { ...step, kind: "wave", gate, timeoutMs: timeFor(gate, step) };
}

export function planResume(
  planner: Planner,
  input: ResumeInput,
  basics: Omit<StepBasics, "holds">,
  at: At,
  earlier: PlannedStep[],
): ResumeStep {
  const wave =
    pausedWave(earlier) ??
    planner.refuse(at, "no wave is paused here; only one whose gate has `pausesOn` can be resumed");
  const holds = planner.holds();
  const gone = wave.reaches.find((cluster) => !holds[cluster]?.includes(wave.revision));
  if (gone) planner.refuse(at, `"${gone}" no longer holds ${wave.revision}, so "${wave.name}" cannot be resumed`);
  const deadlineMs = input.deadline ? durationMs(input.deadline) : wave.gate.deadlineMs;
  return {
    kind: "resume",
    ...basics,
    timeoutMs: timeFor({ ...wave.gate, deadlineMs }, basics),
    wave: wave.name,
    deadlineMs,
    quietMs: wave.quietMs,
    holds,
  };
}

/** A pause ends with a resume, or with another revision of the same record that takes the failed targets through a gate. */
export function refuseWhilePaused(
  planner: Planner,
  step: RolloutStep,
  gate: GateInput | undefined,
  at: At,
  earlier: PlannedStep[],
): void {
  const wave = pausedWave(earlier);
  if (!wave) return;
  const { record } = revisionOf(planner, wave.revision);
  const failed = wave.gate.pausesOn?.clusters ?? [];
  if (
    gate &&
    revisionOf(planner, step.revision).record === record &&
    failed.every((cluster) => step.reaches.includes(cluster))
  )
    return;
  planner.refuse(
    at,
    `the rollout is paused at "${wave.name}"; add a \`resume\` step first, or take another revision of "${record}" to ${failed.join(", ")} through a gate`,
  );
}

/** The gate decides when a wave has failed, so the step's timeout never comes first. */
function timeFor({ deadlineMs, soakMs }: WaveGate, { timeoutMs }: Pick<StepBasics, "timeoutMs">): number {
  return Math.max(timeoutMs, deadlineMs + soakMs + SLACK_MS);
}
