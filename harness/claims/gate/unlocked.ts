import { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import { lastGateStep, pausedWave, waveOfGateStep } from "../../plan/earlier-steps.ts";
import { type Plan, type PlannedStep, type Publication, type Revision, revisionOf } from "../../plan/plan.ts";
import { type GatedStep, isRollout, type ResumeStep } from "../../scenario/plan-waves.ts";
import { allOf, broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";
import { available } from "../cluster/available.ts";
import { provisioned } from "../cluster/provisioned.ts";
import { gatePassed } from "./gate.ts";
import { targetsOf } from "./health.ts";

/** What an earlier step must have shown before an approval is given. */
interface Key {
  step: string;
  what: string;
  clusters: string[];
  shown(window: Window): Finding;
}

/** An approval follows the last gate before it, and the proof of the revision that it promotes. */
export function unlockedClaims(plan: Plan, release: Publication, earlier: PlannedStep[]): Claim[] {
  const revision = revisionOf(plan, release.revision);
  const keys = [...lastGate(plan, earlier), ...promotedFrom(plan, revision, earlier)];
  if (keys.length === 0) return [];
  return [
    {
      name: "unlocked",
      says: `The approval of ${revision.id} follows the evidence that unlocked it.`,
      expected: `first ${keys.map(({ what }) => what).join(" and ")}, then the approval`,
      standIns: ["node-agent", "heartbeat"],
      reads: [MANAGEMENT, ...new Set(keys.flatMap(({ clusters }) => clusters))],
      check: (window) => allOf(keys.map((key) => follows(window, revision, key))),
    },
  ];
}

function follows({ history }: Window, revision: Revision, key: Key): Finding {
  const approved = history
    .of("action")
    .find(({ action, data }) => action === "approved" && data.revision === revision.id);
  if (!approved) return pending("no approval");
  const earlier = Window.of(history, key.step);
  if (!earlier?.end || approved.seq < earlier.end.seq)
    return broken(`it was approved before ${key.step} had ended`, approved);
  const shown = key.shown(earlier);
  if (shown.state !== "satisfied")
    return broken(`it was approved without this: ${key.what} (${shown.observed})`, approved);
  return {
    ...satisfied(`${key.what}, and then ${approved.data.by} approved`),
    evidence: [approved.seq, earlier.end.seq, ...shown.evidence],
  };
}

function lastGate(plan: Plan, earlier: PlannedStep[]): Key[] {
  const step = earlier.findLast((one) => one.kind === "wave" || one.kind === "resume");
  // The revision that mends a paused wave has no gate to wait for.
  return step && !pausedWave(earlier) ? [gateKeptBy(plan, step)] : [];
}

function gateKeptBy(plan: Plan, step: GatedStep | ResumeStep): Key {
  const wave = waveOfGateStep(plan.steps, step);
  const targets = targetsOf(plan, wave);
  return {
    step: step.name,
    what: `the gate of ${wave.name} opened`,
    clusters: wave.reaches,
    shown: (window) => gatePassed(window, wave, targets),
  };
}

function promotedFrom(plan: Plan, { origin }: Revision, earlier: PlannedStep[]): Key[] {
  const source = earlier.filter(isRollout).find(({ revision }) => revision === origin.promotedFrom);
  if (!source) return [];
  if (source.kind === "wave") {
    const key = gateKeptBy(plan, lastGateStep(earlier, source));
    return lastGate(plan, earlier)[0]?.step === key.step ? [] : [key];
  }
  const revision = revisionOf(plan, source.revision);
  const what = `${revision.id} was healthy`;
  const clusters = source.selects;
  const shown = (window: Window): Finding =>
    allOf(
      clusters.flatMap((cluster) => [
        provisioned(window, cluster, revision, revision),
        available(window, cluster, revision),
      ]),
    );
  return [{ step: source.name, what, clusters, shown }];
}
