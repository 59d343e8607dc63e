import type { Plan } from "../plan/plan.ts";
import { isStep } from "../plan/step-kinds.ts";
import type { Receipt } from "../receipt/schema.ts";
import type { Job, Sabotage } from "../runner/types.ts";
import type { Trial } from "./trials.ts";

/** A whole turn of Sveltos's timer, and half as much again. */
const SPARE_MS = 15_000;

/**
 * The plan ends with the sabotaged step. Given the control, that step gets twice the time that it took there and some
 * to spare, so that a claim which times out does so for the fault and not for haste.
 */
export async function trialJob(job: Job, trial: Trial, control?: Receipt): Promise<Job> {
  const { step, aim } = trial;
  const tookMs = control?.phases.find(({ name }) => name === `step:${step.name}`)?.durationMs;
  // A gate that shuts ends the step early, which would leave the claims inconclusive.
  const limitMs = isStep(step, "wave") ? Math.min(step.timeoutMs, step.gate.deadlineMs) : step.timeoutMs;
  const timeoutMs = tookMs === undefined ? step.timeoutMs : Math.min(limitMs, 2 * tookMs + SPARE_MS);
  const earlier = job.plan.steps.slice(0, job.plan.steps.indexOf(step));
  const plan: Plan = { ...job.plan, steps: [...earlier, { ...step, timeoutMs }] };
  return { ...job, plan: (await aim.replan?.(plan, job.secrets)) ?? plan, sabotage: sabotageOf(trial) };
}

function sabotageOf({ name, fault, step: sabotaged, aim, names, verdict }: Trial): Sabotage {
  let begun = false;
  return {
    name,
    does: `${fault.does} These claims must ${verdict === "fail" ? "fail" : "be inconclusive"}: ${names.join(", ")}.`,
    async beforeStep(step, context, supervisor) {
      if (step.name !== sabotaged.name) return context;
      begun = true;
      await aim.before?.(context, supervisor);
      if (!aim.after) context.record("sabotaged", { name });
      return { ...context, ...aim.swap?.(context) };
    },
    async afterAct(step, context, supervisor) {
      if (step.name !== sabotaged.name || !aim.after) return;
      await aim.after(context, supervisor);
      context.record("sabotaged", { name });
    },
    loses: (entry) => begun && aim.loses?.(entry) === true,
  };
}
