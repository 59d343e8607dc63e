import { claimsOf, isMade } from "../claims/claims-of.ts";
import { Window } from "../evidence/window.ts";
import type { Supervisor } from "../host/supervisor.ts";
import { claimId, judgeStep } from "../judge/judge.ts";
import type { PlannedStep } from "../plan/plan.ts";
import type { Journal } from "../recorder/journal.ts";
import type { Recorder } from "../recorder/recorder.ts";
import { act } from "../steps/act.ts";
import type { StepContext } from "./context.ts";
import { settle } from "./settle.ts";
import type { RunEvent, Sabotage } from "./types.ts";

export interface Rig {
  /** The parts of a step's context that last for the whole run. */
  shared: Omit<StepContext, "window" | "record" | "until" | "catchUp" | "startRecording" | "keepSecret">;
  journal: Journal;
  recorder: Recorder;
  supervisor: Supervisor;
  sabotage: Sabotage | undefined;
  tell(event: RunEvent): void;
}

/** Gives the name of the first step that did not pass. A rollout is not widened past a failure. */
export async function runSteps(rig: Rig): Promise<string | undefined> {
  const { plan } = rig.shared;
  for (const step of plan.steps) {
    await runStep(step, rig);
    const claims = judgeStep(plan, step, rig.journal.history);
    rig.tell({ type: "judged", step: step.name, claims });
    if (claims.some(({ verdict }) => verdict !== "pass")) return step.name;
  }
  return undefined;
}

async function runStep(
  step: PlannedStep,
  { shared, journal, recorder, supervisor, sabotage, tell }: Rig,
): Promise<void> {
  const { plan, fleet, signal, redact } = shared;
  tell({ type: "progress", message: `step ${step.name}` });
  journal.append({ type: "phase", name: `step:${step.name}` });
  const window = Window.of(journal.history, step.name) as Window;
  const deadline = journal.now() + step.timeoutMs;
  let [waitedMs, waitedUntil] = [0, 0];
  const context: StepContext = {
    ...shared,
    window,
    record: (action, data = {}, cluster = undefined) =>
      journal.append({ type: "action", step: step.name, action, cluster, data }),
    async until(condition, withinMs = Number.POSITIVE_INFINITY) {
      const began = journal.now();
      const met = await journal.until(condition, () => Math.min(deadline, began + withinMs), signal);
      // Waits may overlap.
      waitedMs += journal.now() - Math.max(began, waitedUntil);
      waitedUntil = journal.now();
      return met;
    },
    catchUp: async () => void (await recorder.catchUp()),
    startRecording: (cluster, namespace) => recorder.start(cluster, namespace),
    keepSecret: (value) => supervisor.keepSecret(value),
  };
  const acted = await act(step, (await sabotage?.beforeStep?.(step, context, supervisor)) ?? context);
  await sabotage?.afterAct?.(step, context, supervisor);
  await settle({
    claims: claimsOf(plan, step).filter((claim) => isMade(claim, journal.history)),
    window,
    journal,
    deadline,
    waitedMs,
    halted: acted === "halted",
    signal,
    async close() {
      const faults = (await Promise.all([recorder.catchUp(), fleet.faults()])).flat();
      signal.throwIfAborted();
      return faults.map(redact);
    },
    onQuiet: (ms) => tell({ type: "quiet", ms }),
    onWaiting: (claim, observed) => tell({ type: "waiting", claim: claimId(step, claim), observed }),
  });
}
