import type { SummaryFacts } from "../../evidence/facts.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Target } from "../../plan/effects.ts";
import type { StandIn } from "../../plan/fleet.ts";
import type { GatedStep } from "../../plan/step-kinds.ts";
import { counted, listed } from "../../util/words.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { summaryOf } from "../cluster/provisioned.ts";
import { hasTaken } from "../revision/taken.ts";
import { causes, targetHealth } from "./health.ts";
import { gateState, type Standing, standingOf } from "./state.ts";

const STAND_INS: StandIn[] = ["node-agent", "heartbeat"];

export function gateClaim(wave: GatedStep, targets: Target[]): Claim {
  const { soakMs, deadlineMs, failureBudget } = wave.gate;
  const needed =
    failureBudget === 0 ? "every target" : `at least ${targets.length - failureBudget} of ${targets.length} targets`;
  return {
    name: "gate",
    says: `The targets of ${wave.name} pass its gate.`,
    expected: `${needed} healthy within ${deadlineMs / 1000} s${soakMs > 0 ? `, then for ${soakMs / 1000} s without a break` : ""}`,
    standIns: STAND_INS,
    reads: [MANAGEMENT, ...wave.reaches],
    check: (window) => gatePassed(window, wave, targets),
  };
}

/** The harness's own word that the gate opened is needed, and is never enough. */
export function gatePassed(window: Window, wave: GatedStep, targets: Target[]): Finding {
  const { state, standings, failed } = gateState(window, wave.gate, targets);
  const opened = window.action("gate-opened");
  if (state === "shut") {
    const finding = isSound(window, wave.reaches) ? broken : pending;
    return showing(
      finding(
        `${opened ? "targets failed after the gate opened, and" : "the rollout paused, as"} the budget allows ${counted(wave.gate.failureBudget, "failure")}: ${describe(failed)}`,
        window.action("gate-shut"),
      ),
      failed,
    );
  }
  if (state === "undecided") {
    const undecided = standings.filter((one) => one.state === "waiting" || one.state === "soaking");
    return showing(pending(describe(undecided)), undecided);
  }
  if (!opened) return pending("the gate was not opened");
  const passed = `${standings.length - failed.length} of ${standings.length} passed`;
  return showing(satisfied(failed.length > 0 ? `${passed}; within the budget, ${describe(failed)}` : passed, opened), [
    ...failed,
    ...standings,
  ]);
}

export function pausedClaim(wave: GatedStep, targets: Target[]): Claim {
  const { failureBudget, pausesOn } = wave.gate;
  const expected = pausesOn?.clusters ?? [];
  return {
    name: "paused",
    says: `The gate of ${wave.name} stays shut, and the rollout pauses.`,
    expected: `${listed(expected)} failed, where the budget allows ${counted(failureBudget, "failure")}`,
    standIns: STAND_INS,
    reads: [MANAGEMENT, ...wave.reaches],
    check(window) {
      const [opened, shut] = [window.action("gate-opened"), window.action("gate-shut")];
      if (opened) return broken("the gate opened", opened);
      const { state, failed } = gateState(
        window,
        wave.gate,
        targets.filter(({ cluster }) => expected.includes(cluster)),
      );
      if (state !== "shut" || !shut) return pending("the gate has not shut on them");
      return showing(satisfied(describe(failed), shut), failed);
    },
  };
}

export function failsClaim(target: Target, cause: string): Claim {
  const { cluster, revision, wave } = target;
  return {
    name: "fails",
    cluster,
    says: `${revision.id} fails on ${cluster}, for the cause that the scenario names.`,
    expected: `not healthy after ${wave.gate.deadlineMs / 1000} s, with a failure that says "${cause}"`,
    standIns: STAND_INS,
    check(window) {
      const { state, finding } = standingOf(window, target);
      if (state === "passed") return { ...finding, state: "broken", observed: "it passed the gate" };
      const summary = window.latest<SummaryFacts>(MANAGEMENT, summaryOf(window, cluster, revision));
      if (!summary || !hasTaken(window, revision, summary))
        return pending(`Sveltos never took ${revision.id} to it`, summary);
      const named = causes(window, target).find(({ message }) => message.includes(cause));
      if (state !== "failed" || finding.state === "satisfied" || !named) return { ...finding, state: "pending" };
      return { state: "satisfied", observed: named.message, evidence: [named.record.seq, ...finding.evidence] };
    },
  };
}

/** `usual` are the claims of a cluster that a rollout reaches. They also ask that what the revision drops is gone. */
export function recoveredClaim(target: Target, usual: Claim[]): Claim {
  const { cluster, revision } = target;
  return {
    name: "recovered",
    cluster,
    says: `${cluster}, which failed, now has ${revision.id} and is healthy.`,
    expected: "Provisioned, as planned and available",
    standIns: STAND_INS,
    check: (window) => unlessUnmet(targetHealth(window, target), usual, window),
  };
}

/** In place of a target's usual claims, which would be false of one that the budget lets fail. */
export function countedClaim(target: Target, usual: Claim[]): Claim {
  const { cluster, revision } = target;
  return {
    name: "passes-or-counted",
    cluster,
    says: `${cluster} passes the gate with ${revision.id}, or is counted against the failure budget.`,
    expected: "Provisioned, as planned and available; or a failure within the budget",
    standIns: STAND_INS,
    check(window) {
      const { state, finding } = standingOf(window, target);
      if (state === "passed") return unlessUnmet(finding, usual, window);
      const tolerated = state === "failed" && window.action("gate-opened");
      return tolerated
        ? { ...finding, state: "satisfied", observed: `FAILED, and counted against the budget: ${finding.observed}` }
        : { ...finding, state: "pending" };
    },
  };
}

function unlessUnmet(finding: Finding, usual: Claim[], window: Window): Finding {
  const all = allOf([finding, ...usual.map((claim) => claim.check(window))]);
  return all.state === "satisfied" ? { ...finding, quietUntil: all.quietUntil } : all;
}

/** A missed deadline fails the wave only if the health probes passed and no audit log was lost. */
function isSound(window: Window, clusters: string[]): boolean {
  return (
    window.end?.faults.length === 0 &&
    [MANAGEMENT, ...clusters].every((name) => !window.history.cluster(name).auditLostBy(window.to))
  );
}

function describe(standings: Standing[]): string {
  const words = ({ cluster, state, finding }: Standing): string =>
    state === "soaking"
      ? `${cluster} is soaking`
      : `${cluster} ${state === "failed" ? "failed" : "is not healthy"}: ${finding.observed}`;
  return listed(standings.map(words), "; ");
}

function showing(finding: Finding, standings: Standing[]): Finding {
  return { ...finding, evidence: [...finding.evidence, ...standings.flatMap((one) => one.finding.evidence)] };
}
