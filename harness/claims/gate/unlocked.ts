import { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { lastGate, lastGateStep, pausedWave, waveOfGateStep } from "../../plan/earlier-steps.ts";
import { targetsOf } from "../../plan/effects.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import { type GatedStep, isRollout, type Publication, type ResumeStep } from "../../plan/step-kinds.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { healthy } from "../cluster/healthy.ts";
import { gatePassed } from "./gate.ts";

/** What an earlier step must have shown before an approval is given. */
interface Precondition {
  step: string;
  what: string;
  clusters: string[];
  shown(window: Window): Finding;
}

/** An approval follows the last gate before it, and the proof of the revision that it promotes. */
export function unlockedClaims(plan: Plan, publication: Publication, earlier: PlannedStep[]): Claim[] {
  const revision = revisionOf(plan, publication.revision);
  const preconditions = [...earlierGate(plan, earlier), ...promotedFrom(plan, revision, earlier)];
  if (preconditions.length === 0) return [];
  return [
    {
      name: "unlocked",
      says: `The approval of ${revision.id} follows the evidence that unlocked it.`,
      expected: `first ${preconditions.map(({ what }) => what).join(" and ")}, then the approval`,
      standIns: ["node-agent", "heartbeat"],
      reads: [MANAGEMENT, ...new Set(preconditions.flatMap(({ clusters }) => clusters))],
      check: (window) => allOf(preconditions.map((precondition) => follows(window, revision, precondition))),
    },
  ];
}

function follows({ history }: Window, revision: Revision, precondition: Precondition): Finding {
  const approved = history.first("approved", revision);
  if (!approved) return pending("no approval");
  const earlier = Window.of(history, precondition.step);
  if (!earlier?.end || approved.seq < earlier.end.seq)
    return broken(`it was approved before ${precondition.step} had ended`, approved);
  const shown = precondition.shown(earlier);
  if (shown.state !== "satisfied")
    return broken(`it was approved without this: ${precondition.what} (${shown.observed})`, approved);
  return {
    ...satisfied(`${precondition.what}, and then ${approved.data.by} approved`),
    evidence: [approved.seq, earlier.end.seq, ...shown.evidence],
  };
}

function earlierGate(plan: Plan, earlier: PlannedStep[]): Precondition[] {
  const step = lastGate(earlier);
  // The revision that mends a paused wave has no gate to wait for.
  return step && !pausedWave(earlier) ? [gateOpenedIn(plan, step)] : [];
}

function gateOpenedIn(plan: Plan, step: GatedStep | ResumeStep): Precondition {
  const wave = waveOfGateStep(plan.steps, step);
  const targets = targetsOf(plan, wave);
  return {
    step: step.name,
    what: `the gate of ${wave.name} opened`,
    clusters: wave.reaches,
    shown: (window) => gatePassed(window, wave, targets),
  };
}

function promotedFrom(plan: Plan, { origin }: Revision, earlier: PlannedStep[]): Precondition[] {
  const source = earlier.filter(isRollout).find(({ revision }) => revision === origin.promotedFrom);
  if (!source) return [];
  if (source.kind === "wave") {
    const precondition = gateOpenedIn(plan, lastGateStep(earlier, source));
    return earlierGate(plan, earlier)[0]?.step === precondition.step ? [] : [precondition];
  }
  const revision = revisionOf(plan, source.revision);
  const what = `${revision.id} was healthy`;
  const clusters = source.selects;
  const shown = (window: Window): Finding => allOf(clusters.map((cluster) => healthy(window, cluster, revision)));
  return [{ step: source.name, what, clusters, shown }];
}
