import type { RecordOf } from "../../evidence/entries.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Target } from "../../plan/effects.ts";
import type { WaveGate } from "../../plan/step-kinds.ts";
import type { Finding } from "../claim.ts";
import { healthySince, targetHealth } from "./health.ts";

/** `waiting` and `soaking` turn into `failed` and `passed` when the evidence is shown to reach `dueAt`. */
export interface Standing {
  cluster: string;
  state: "waiting" | "soaking" | "passed" | "failed";
  dueAt: number;
  finding: Finding;
}

export interface GateState {
  state: "undecided" | "open" | "shut";
  standings: Standing[];
  failed: Standing[];
}

/** The gate opens when every target has passed or failed, and the failures are within the budget. */
export function gateState(window: Window, gate: WaveGate, targets: Target[]): GateState {
  const standings = targets.map((target) => standingOf(window, target));
  const failed = standings.filter(({ state }) => state === "failed");
  const passed = standings.filter(({ state }) => state === "passed");
  const open = passed.length > 0 && passed.length + failed.length === standings.length;
  return { state: failed.length > gate.failureBudget ? "shut" : open ? "open" : "undecided", standings, failed };
}

/** Time is read from the evidence alone: a soak or a deadline has passed only when a barrier shows it complete up to then. */
export function standingOf(window: Window, target: Target): Standing {
  const { cluster, wave } = target;
  const deadline = deadlineOf(window, wave.gate);
  const barrier = seenUntil(window, cluster);
  const seen = barrier?.since ?? Number.NEGATIVE_INFINITY;
  const found = targetHealth(window, target);
  const since = found.state === "satisfied" ? healthySince(window, target) : undefined;
  const finding = {
    ...found,
    evidence: [...[since, barrier].flatMap((record) => record?.seq ?? []), ...found.evidence],
  };
  const failsAt = Math.min(deadline, found.finalAt ?? deadline);
  if (!since) return { cluster, state: seen >= failsAt ? "failed" : "waiting", dueAt: failsAt, finding };
  if (since.t > deadline)
    return {
      cluster,
      state: "failed",
      dueAt: deadline,
      finding: { ...finding, observed: "its unbroken health began only after the deadline" },
    };
  const dueAt = since.t + wave.gate.soakMs;
  return { cluster, state: seen >= dueAt ? "passed" : "soaking", dueAt, finding };
}

export function deadlineOf(window: Window, { deadlineMs }: WaveGate): number {
  return (window.action("began")?.t ?? Number.POSITIVE_INFINITY) + deadlineMs;
}

/** The earlier of the window's last barriers on a cluster and on the management cluster. */
export function seenUntil(window: Window, cluster: string): RecordOf<"barrier"> | undefined {
  const [own, management] = [cluster, MANAGEMENT].map((name) =>
    window.history.cluster(name).barriers.findLast((one) => one.complete && window.contains(one)),
  );
  return own && management && (own.since <= management.since ? own : management);
}
