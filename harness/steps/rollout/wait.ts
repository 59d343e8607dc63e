import type { Finding } from "../../claims/claim.ts";
import { targetHealth } from "../../claims/gate/health.ts";
import { reachedBy, stalledAt } from "../../claims/gate/partial.ts";
import { deadlineOf, type GateState, gateState, seenUntil } from "../../claims/gate/state.ts";
import { targetsOf } from "../../plan/effects.ts";
import { revisionOf } from "../../plan/plan.ts";
import type { GatedStep, PartialStep } from "../../plan/step-kinds.ts";
import { type ActResult, type StepContext, waitForTime } from "../model/context.ts";

/** Waits until the evidence decides the gate, and records which way. If that is not as planned, nothing is left to wait for. */
export async function waitForGate(
  wave: GatedStep,
  planned: GateState["state"],
  context: StepContext,
): Promise<ActResult> {
  const { window, now } = context;
  const targets = targetsOf(context.plan, wave);
  const look = (): GateState => gateState(window, wave.gate, targets);
  const deadline = deadlineOf(window, wave.gate);
  // The step lasts this long in any case, and a target that lapses meanwhile should find the gate undecided.
  const quietUntil = (window.action("began")?.t ?? 0) + wave.quietMs;
  let gate: GateState;
  do {
    // One target at a time, so that an entry costs the same in a fleet of any size.
    let due = quietUntil;
    for (const target of targets) {
      const isDecidable = ({ state, finalAt }: Finding): boolean => state === "satisfied" || finalAt !== undefined;
      if (!(await context.until(() => isDecidable(targetHealth(window, target)), deadline - now())))
        due = Math.max(due, deadline);
    }
    for (const { state, dueAt, finding } of look().standings) {
      const isDue = state === "soaking" || (state === "waiting" && finding.finalAt !== undefined);
      if (isDue) due = Math.max(due, dueAt);
    }
    if (!(await waitUntil(context, () => due))) return "acted";
    // Asking a recorder that cannot catch up again and again would never end.
    if (targets.some(({ cluster }) => (seenUntil(window, cluster)?.since ?? 0) < due)) return "halted";
    gate = look();
  } while (gate.state === "undecided");
  context.record(gate.state === "open" ? "gate-opened" : "gate-shut", {
    wave: wave.name,
    failed: gate.failed.map(({ cluster }) => cluster),
  });
  return gate.state === planned ? "acted" : "halted";
}

/** The quiet window starts with the failure, since only then could Sveltos move on to the next cluster. */
export async function waitForMaxUpdate(step: PartialStep, context: StepContext): Promise<ActResult> {
  const { plan, window } = context;
  const revision = revisionOf(plan, step.revision);
  const overran = (): boolean => reachedBy(window, step, revision).length > step.count;
  await waitUntil(context, () =>
    overran() ? 0 : (stalledAt(window, step, revision) ?? Number.POSITIVE_INFINITY) + step.quietMs,
  );
  return overran() ? "halted" : "acted";
}

/** Waits until a time that the evidence may move, then has the recorder catch up. False if the step's time runs out first. */
async function waitUntil(context: StepContext, due: () => number): Promise<boolean> {
  if (!(await waitForTime(context, due))) return false;
  await context.catchUp();
  return true;
}
