import type { History } from "../evidence/history.ts";
import type { Window } from "../evidence/window.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { StandIn } from "../plan/fleet.ts";
import type { Revision } from "../plan/plan.ts";
import { listed } from "../util/words.ts";

export type Verdict = "pass" | "fail" | "inconclusive";

/** A sentence about a run, and the pure function that checks it. */
export interface Claim {
  /** The middle part of its id. */
  name: string;
  cluster?: string;
  says: string;
  expected: string;
  /** The stand-ins that it would depend on, where they are used. */
  standIns?: StandIn[];
  /** The clusters whose evidence must be complete for it to pass. By default its own, and the management cluster. */
  reads?: string[];
  /** It passes only if recording goes on for this long after the step's `began` action. */
  quietMs?: number;
  /** It is about this very part, so it is not made at all where the part stands in. */
  onlyIfReal?: StandIn;
  /** Judge 1's evidence cannot answer it, so it is not made there. */
  needsDeployedObjects?: true;
  check(window: Window): Finding;
}

/**
 * `broken` needs evidence that no later entry can undo. What is merely not so yet, or rests on
 * something being absent from the evidence, is `pending`: it fails only by timing out while all components are healthy.
 */
export interface Finding {
  state: "satisfied" | "pending" | "broken";
  observed: string;
  /** The entries that show it. */
  evidence: number[];
  /** When `pending`: if it still is at this time, it cannot heal, and fails without waiting for the timeout. */
  finalAt?: number | undefined;
  /** When `satisfied`: something has just happened that may start it off again, so it counts only from this time. */
  quietUntil?: number | undefined;
  /** When not `satisfied`: why that need not be this step's doing, so that the claim is inconclusive and does not fail. */
  doubt?: string | undefined;
}

/** A claim as a receipt shows it. */
export interface JudgedClaim {
  id: string;
  step: string;
  cluster?: string;
  verdict: Verdict;
  says: string;
  expected: string;
  observed: string;
  standIns: StandIn[];
  /** `seq` numbers of evidence entries. */
  evidence: number[];
}

type Shown = { seq: number } | undefined;

const finding =
  (state: Finding["state"]) =>
  (observed: string, ...records: Shown[]): Finding => ({
    state,
    observed,
    evidence: records.flatMap((record) => (record ? [record.seq] : [])),
  });

export const satisfied = finding("satisfied");
export const pending = finding("pending");
export const broken = finding("broken");

/** All must be satisfied, and there must be some. The worst findings speak for the rest. */
export function allOf(findings: Finding[]): Finding {
  if (findings.length === 0) return pending("nothing was seen");
  const state =
    (["broken", "pending"] as const).find((worst) => findings.some((one) => one.state === worst)) ?? "satisfied";
  const speaking = findings.filter((one) => one.state === state);
  return {
    state,
    observed: listed([...new Set(speaking.map((one) => one.observed))], "; "),
    evidence: speaking.flatMap((one) => one.evidence),
    finalAt: speaking.flatMap(({ finalAt }) => finalAt ?? []).sort((a, b) => a - b)[0],
    quietUntil: speaking.flatMap(({ quietUntil }) => quietUntil ?? []).sort((a, b) => b - a)[0],
  };
}

/** Fail outranks inconclusive outranks pass, and no verdicts at all are no pass. */
export function worstVerdict(verdicts: Verdict[]): Verdict {
  if (verdicts.includes("fail")) return "fail";
  return verdicts.length === 0 || verdicts.includes("inconclusive") ? "inconclusive" : "pass";
}

/** No claim is made about a component that stood in. */
export function isMade({ onlyIfReal, needsDeployedObjects }: Claim, history: History): boolean {
  if (needsDeployedObjects && !history.hasDeployedObjects) return false;
  return !(onlyIfReal && history.stoodIn(onlyIfReal));
}

/** A claim about one of several records carries that record's name. */
export function namedFor({ record }: Revision, claim: Claim): Claim {
  return { ...claim, name: `${claim.name}-${record}` };
}

export function clustersRead({ reads, cluster }: Claim): string[] {
  return reads ?? (cluster === undefined ? [MANAGEMENT] : [cluster, MANAGEMENT]);
}
