import { type JudgedClaim, type Verdict, worstVerdict } from "../claims/claim.ts";
import type { History } from "../evidence/history.ts";
import { Window } from "../evidence/window.ts";
import { holdsBefore } from "../plan/earlier-steps.ts";
import { type Effect, effectsOf, isMoved } from "../plan/effects.ts";
import { type Plan, revisionOf } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import { isRollout, isStep } from "../plan/step-kinds.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import { kindOf } from "../steps/model/kinds.ts";
import { observe } from "./observe.ts";

/** A cell for each cluster at each checkpoint. With no checkpoints, each step stands for one. */
export function expectedMatrix(plan: Plan): ExpectedCell[] {
  return cellsOf(plan).map(({ cell }) => cell);
}

export function observedMatrix(plan: Plan, history: History, claims: JudgedClaim[]): MatrixRow[] {
  const verdicts = new Map<string, Verdict>();
  for (const { step, cluster, verdict } of claims) {
    const key = `${step}/${cluster ?? ""}`;
    verdicts.set(key, worstVerdict([verdict, verdicts.get(key) ?? verdict]));
  }
  const last = plan.steps.findLast(({ name }) => Window.of(history, name));
  const stopped = last && last.kind !== "checkpoint" ? Window.of(history, last.name) : undefined;
  const missed = last && plan.steps.slice(plan.steps.indexOf(last) + 1).find(({ kind }) => kind === "checkpoint");
  return cellsOf(plan).map(({ step, cell }) => {
    const { cluster } = cell;
    const checkpoint = isStep(step, "checkpoint") ? step : undefined;
    const window = Window.of(history, step.name);
    if (window) {
      const verdict = verdicts.get(`${step.name}/${cluster}`) ?? "inconclusive";
      return { ...cell, observed: observe(plan, window, cluster, checkpoint), verdict };
    }
    if (!stopped || step !== missed) return { ...cell, observed: "not run", verdict: "inconclusive" };
    // Else a matrix of checkpoints would never show the cluster that stopped the run.
    return {
      ...cell,
      observed: `not run; at the end of ${stopped.step}: ${observe(plan, stopped, cluster, checkpoint)}`,
      verdict: verdicts.get(`${stopped.step}/${cluster}`) === "fail" ? "fail" : "inconclusive",
    };
  });
}

const EXPECTED: Record<Effect["change"], string> = {
  deployed: "deployed",
  redeployed: "deployed again",
  withdrawn: "withdrawn",
  left: "left in place",
  undecided: "may be reached",
  drifted: "drift repaired",
  none: "same content",
};

function cellsOf(plan: Plan): { step: PlannedStep; cell: ExpectedCell }[] {
  const checkpoints = plan.steps.filter(({ kind }) => kind === "checkpoint");
  const effects = new Map(
    plan.steps.map((step) => [step, new Map(effectsOf(plan, step).map((one) => [one.cluster, one]))]),
  );
  return (checkpoints.length > 0 ? checkpoints : plan.steps).flatMap((step) => {
    const judged = new Set(claimsOf(plan, step).map(({ cluster }) => cluster));
    return [...plan.clusters, ...plan.laterClusters]
      .filter(({ name }) => judged.has(name))
      .map(({ name: cluster, labels }) => {
        const effect = effects.get(step)?.get(cluster);
        const changing = plan.steps.filter((one) => {
          const there = effects.get(one)?.get(cluster);
          return there ? isMoved(there) : Object.hasOwn(holdsBefore(plan, one), cluster);
        });
        const cell = {
          checkpoint: step.name,
          cluster,
          environment: labels.environment ?? labels.env ?? "",
          wave: waveOf(plan, step, changing),
          expectedRevision: effect ? expectedRevision(plan, step, effect) : "none",
          expectedValue: effect ? expectedValue(step, effect) : "removed",
        };
        return { step, cell };
      });
  });
}

function expectedRevision(plan: Plan, step: PlannedStep, { after, change }: Effect): string {
  const revisions = after.map(({ id, name }) => (after.length > 1 ? id : name)).join(", ") || "none";
  return change === "undecided" && isRollout(step)
    ? `${revisions} or ${revisionOf(plan, step.revision).name}`
    : revisions;
}

function expectedValue(step: PlannedStep, effect: Effect): string {
  const stillFails = effect.change === "none" && effect.unhealthy?.because === "paused";
  return kindOf(step).expects?.(step, effect) ?? (stillFails ? "may still fail" : EXPECTED[effect.change]);
}

/** What came before the first checkpoint only set the scene, so a later change is the cluster's wave. */
function waveOf({ steps }: Plan, step: PlannedStep, changing: PlannedStep[]): string {
  const now = steps.indexOf(step);
  const first = steps.findIndex(({ kind }) => kind === "checkpoint");
  const wave =
    changing.findLast((one) => steps.indexOf(one) > first && steps.indexOf(one) <= now) ??
    changing.find((one) => steps.indexOf(one) > now) ??
    changing.at(-1);
  return wave?.name ?? "";
}

/** What the plan expects of one cluster at one checkpoint. */
export interface ExpectedCell {
  checkpoint: string;
  cluster: string;
  environment: string;
  /** The step that last changed, or will next change, this cluster. */
  wave: string;
  expectedRevision: string;
  expectedValue: string;
}

export interface MatrixRow extends ExpectedCell {
  observed: string;
  verdict: Verdict;
}
