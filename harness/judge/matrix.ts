import { type JudgedClaim, type Verdict, worstVerdict } from "../claims/claim.ts";
import { claimsOf } from "../claims/claims-of.ts";
import type { History } from "../evidence/history.ts";
import { Window } from "../evidence/window.ts";
import { pausedWave, stepsBefore } from "../plan/earlier-steps.ts";
import { holdsBefore, type Plan, type PlannedStep, revisionOf } from "../plan/plan.ts";
import { shown } from "../util/words.ts";
import type { ExpectedCell, MatrixRow } from "./matrix-row.ts";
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
    const checkpoint = step.kind === "checkpoint" ? step : undefined;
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

function cellsOf(plan: Plan): { step: PlannedStep; cell: ExpectedCell }[] {
  const checkpoints = plan.steps.filter(({ kind }) => kind === "checkpoint");
  const clusters = new Map([...plan.clusters, ...plan.laterClusters].map(({ name, labels }) => [name, labels]));
  const changedBy = new Map(plan.steps.map((step) => [step, new Set(clustersChanged(plan, step))]));
  return (checkpoints.length > 0 ? checkpoints : plan.steps).flatMap((step) => {
    const judged = new Set(claimsOf(plan, step).map(({ cluster }) => cluster));
    return [...clusters]
      .filter(([cluster]) => judged.has(cluster))
      .map(([cluster, labels]) => {
        const changing = plan.steps.filter((one) => changedBy.get(one)?.has(cluster));
        const cell = {
          checkpoint: step.name,
          cluster,
          environment: labels.environment ?? labels.env ?? "",
          wave: waveOf(plan, step, changing),
          expectedRevision: expectedRevision(plan, step, cluster),
          expectedValue: expectedValue(plan, step, cluster, changing.includes(step)),
        };
        return { step, cell };
      });
  });
}

function expectedRevision(plan: Plan, step: PlannedStep, cluster: string): string {
  const held = (step.holds[cluster] ?? []).map((id) => revisionOf(plan, id));
  const revisions = held.map(({ id, name }) => (held.length > 1 ? id : name)).join(", ") || "none";
  const undecided = step.kind === "partial-rollout" && step.among.includes(cluster);
  return undecided ? `${revisions} or ${revisionOf(plan, step.revision).name}` : revisions;
}

function expectedValue(plan: Plan, step: PlannedStep, cluster: string, changes: boolean): string {
  if (step.kind === "checkpoint") {
    if (step.value === undefined) return step.holds[cluster]?.length ? "healthy" : "nothing deployed";
    return `${step.value}=${shown(Object.hasOwn(step.values, cluster) ? step.values[cluster]?.value : undefined)}`;
  }
  if (step.kind === "drift" && step.clusters.includes(cluster)) return `drift ${step.ignored ? "ignored" : "repaired"}`;
  if (step.kind === "wave" && step.gate.pausesOn?.clusters.includes(cluster)) return "fails";
  if (step.kind === "partial-rollout" && step.among.includes(cluster))
    return `${step.count} of ${step.among.length} reached`;
  if (!changes && pausedWave(stepsBefore(plan.steps, step))?.gate.pausesOn?.clusters.includes(cluster))
    return step.kind === "resume" ? "recovers" : "may still fail";
  if (!changes) return "same content";
  return step.holds[cluster]?.length ? "deployed" : "withdrawn";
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

function clustersChanged(plan: Plan, step: PlannedStep): string[] {
  if (step.kind === "rollout" || step.kind === "wave") return [...step.reaches, ...step.withdraws];
  if (step.kind === "partial-rollout") return step.among;
  const before = holdsBefore(plan, step);
  return Object.keys({ ...before, ...step.holds }).filter(
    (cluster) => String(before[cluster] ?? []) !== String(step.holds[cluster] ?? []),
  );
}
