import { health, targetsOf } from "../../claims/gate/health.ts";
import { deadlineOf, type GateState, gateState, seenUntil } from "../../claims/gate/state.ts";
import type { Acted, StepContext } from "../../runner/context.ts";
import type { GatedStep } from "../../scenario/plan-waves.ts";
import { evidenceClock, reach } from "./clock.ts";

/** Waits until the evidence decides the gate, and records which way. If that is not as planned, nothing is left to wait for. */
export async function keepGate(wave: GatedStep, planned: GateState["state"], context: StepContext): Promise<Acted> {
  const { window } = context;
  const targets = targetsOf(context.plan, wave);
  const look = (): GateState => gateState(window, wave.gate, targets);
  const now = evidenceClock(context);
  const deadline = deadlineOf(window, wave.gate);
  // The step lasts this long in any case, and a target that lapses meanwhile should find the gate undecided.
  const quietUntil = (window.action("began")?.t ?? 0) + wave.quietMs;
  let gate: GateState;
  do {
    // One target at a time, so that a record costs the same in a fleet of any size.
    let due = quietUntil;
    for (const target of targets) {
      const healthy = await context.until(() => health(window, target).state === "satisfied", deadline - now());
      if (!healthy) due = Math.max(due, deadline);
    }
    for (const { state, dueAt } of look().standings) if (state === "soaking") due = Math.max(due, dueAt);
    if (!(await reach(context, now, () => due))) return "acted";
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
