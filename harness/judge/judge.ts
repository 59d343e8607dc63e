import { type Claim, clustersRead, type Finding, isMade, type JudgedClaim, type Verdict } from "../claims/claim.ts";
import type { Gap, History } from "../evidence/history.ts";
import { Window } from "../evidence/window.ts";
import type { StandIn } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import { claimsOf } from "../steps/model/claims-of.ts";

/** Enough to find the rest; a claim about a whole window may rest on hundreds of entries. */
const MAX_POINTERS = 24;

const UNANSWERED_WEBHOOK = /conversion webhook for/;
const WEBHOOK_ADVICE =
  "A conversion webhook did not answer. Under the stand-in node agent no pod serves one: " +
  "write the object in its CRD's storage version, or use --provider kind";

type Decision = Pick<JudgedClaim, "verdict" | "observed" | "evidence">;
const NOT_RUN: Decision = { verdict: "inconclusive", observed: "the step was not run", evidence: [] };

/** Every claim of the plan, against the evidence. `run` and `verify` both come here. */
export function judge(plan: Plan, history: History): JudgedClaim[] {
  return plan.steps.flatMap((step) => judgeStep(plan, step, history));
}

export function judgeStep(plan: Plan, step: PlannedStep, history: History): JudgedClaim[] {
  const window = Window.of(history, step.name);
  const standIns = history.of("component").flatMap(({ kind, name }) => (kind === "stand-in" ? [name as StandIn] : []));
  const made = claimsOf(plan, step).filter((claim) => isMade(claim, history));
  return made.map((claim) => {
    const { cluster, says, expected } = claim;
    const decision = window ? decide(claim, window) : NOT_RUN;
    const isStandInsFault = standIns.includes("node-agent") && UNANSWERED_WEBHOOK.test(decision.observed);
    return {
      id: claimId(step, claim),
      step: step.name,
      ...(cluster === undefined ? {} : { cluster }),
      says,
      expected,
      ...decision,
      observed: isStandInsFault ? `${decision.observed}. ${WEBHOOK_ADVICE}` : decision.observed,
      standIns: standIns.filter((name) => name === "container-engine" || claim.standIns?.includes(name)).sort(),
    };
  });
}

export function claimId(step: PlannedStep, { name, cluster }: Claim): string {
  return [step.name, name, ...(cluster === undefined ? [] : [cluster])].join("/");
}

function decide(claim: Claim, window: Window): Decision {
  const [finding, gaps] = window.history.traced(() => claim.check(window));
  const conclude = (verdict: Verdict, note?: string, shownBy: number[] = []): Decision => ({
    verdict,
    observed: note ? `${finding.observed} (${note})` : finding.observed,
    evidence: [...new Set([...finding.evidence.slice(0, MAX_POINTERS), ...shownBy])].sort((a, b) => a - b),
  });
  // A breach may look otherwise with the lost events of its own kind, but not with those of any other.
  const lost = gaps.find(({ inPassing }) => finding.state !== "broken" || !inPassing)?.gap;
  if (lost) return conclude("inconclusive", describeGap(lost), [lost.seq]);
  if (finding.doubt) return conclude("inconclusive", finding.doubt);
  if (finding.state === "broken") return conclude("fail");
  const doubt = doubtAbout(claim, finding, window);
  if (doubt) return conclude("inconclusive", doubt);
  if (finding.state === "pending")
    return conclude(
      "fail",
      `${window.end?.outcome === "timeout" ? "timed out" : "no retry can get past this"}; all components were healthy`,
      [window.to],
    );
  const closing =
    claim.quietMs && claim.cluster
      ? window.history.cluster(claim.cluster).barriers.findLast((one) => window.contains(one))
      : undefined;
  return conclude("pass", undefined, closing ? [closing.seq] : []);
}

/** Why the evidence can neither pass a claim that is satisfied, nor fail one that timed out. */
function doubtAbout(claim: Claim, finding: Finding, window: Window): string | undefined {
  const { end } = window;
  if (!end) return "the step did not finish";
  // The summary says which, once.
  if (end.faults.length > 0) return "a component was not healthy";
  const isOver = end.outcome === "timeout" || end.t >= (finding.finalAt ?? Number.POSITIVE_INFINITY);
  if (finding.state === "pending" && !isOver) return "the step stopped before its time was up";
  const began = window.action("began");
  const quietMs = finding.state === "satisfied" ? claim.quietMs : undefined;
  if (quietMs && !began) return "the step never acted, so nothing was put to the test";
  for (const cluster of clustersRead(claim)) {
    const recorded = window.history.cluster(cluster);
    const gap = recorded.auditLostBy(window.to);
    if (gap) return describeGap(gap);
    const barrier = recorded.barriers.findLast((one) => window.contains(one));
    if (!barrier || barrier.since < (began?.t ?? 0))
      return `the recorder was not shown to have caught up with ${cluster}`;
    if (!barrier.complete) return `evidence entries of ${cluster} are missing`;
    if (finding.state === "satisfied" && barrier.since < (finding.quietUntil ?? 0))
      return `${cluster} was not watched until it had settled`;
    if (quietMs && began && barrier.since - began.t < quietMs)
      return `${cluster} was watched for less than ${quietMs / 1000} s`;
  }
  return undefined;
}

function describeGap({ cluster, reason }: Gap): string {
  return `the evidence of ${cluster} has a gap: ${reason}`;
}
