import { objectKey } from "../kube/objects.ts";
import { type Feature, leavesPolicies, profileOf, tierOf, updatesSummaries } from "../sveltos/profile.ts";
import { featuresReading } from "../sveltos/references.ts";
import { sameJson } from "../util/json.ts";
import { knownFailures, lastGateStep, pausedWave, stepsBefore, waveOfGateStep } from "./earlier-steps.ts";
import { type Plan, type Revision, revisionOf } from "./plan.ts";
import type { Condition, PlannedStep } from "./step.ts";
import { type GatedStep, isRollout, isStep } from "./step-kinds.ts";

type Planned = Pick<Plan, "steps" | "revisions">;

/** What a step must do to one cluster. */
export interface Effect {
  cluster: string;
  /** `undecided`: Sveltos picks which clusters get the revision. `drifted`: the step changes it behind Sveltos's back. */
  change: "deployed" | "withdrawn" | "redeployed" | "left" | "undecided" | "drifted" | "none";
  before: Revision[];
  after: Revision[];
  deployments: Deployment[];
  withdrawn: Revision[];
  /** Sveltos stops managing these, and leaves their content, under `LeavePolicies`. */
  left: Revision[];
  /** Those of `after` that must stay exactly as they are. */
  intact: Revision[];
  unhealthy: Unhealthy | undefined;
}

/** A revision that Sveltos deploys. Each feature in which it differs from `replaced` must get a new hash. */
export type Deployment = { revision: Revision; replaced: Revision | undefined };

/** One cluster of a wave. */
export type Target = Deployment & { wave: GatedStep; cluster: string };

/** Why a cluster need not be healthy: the step declares its compliance, or it is a target that did or may fail a gate. */
export type Unhealthy = { because: "compliance" } | (Target & { because: "paused" | "budget"; decidedIn: string });

/** For each cluster that exists after a step. Claims, the matrix, the planner and `falsify` all ask here. */
export function effectsOf(plan: Planned, step: PlannedStep): Effect[] {
  const earlier = stepsBefore(plan.steps, step);
  const rolledOut = isRollout(step) ? revisionOf(plan, step.revision) : undefined;
  const reaches = new Set(step.reaches);
  const withdraws = new Set(isStep(step, "rollout", "wave") ? step.withdraws : []);
  const undecided = new Set(isStep(step, "partial-rollout") ? step.among : []);
  const drifted = new Set(isStep(step, "drift") ? step.clusters : []);
  const unhealthy = unhealthyClusters(plan, step, earlier);
  const failures = knownFailures(earlier);

  return Object.keys(step.holds).map((cluster): Effect => {
    const [before, after] = [revisionsOn(plan, earlier.at(-1), cluster), revisionsOn(plan, step, cluster)];
    const isReached = reaches.has(cluster) || withdraws.has(cluster);
    const gained = reaches.has(cluster) ? after.filter((revision) => !before.includes(revision)) : [];
    const redeploys = step.redeploys?.filter((one) => one.cluster === cluster) ?? [];
    const deployments = after.flatMap((revision): Deployment[] => {
      const again = redeploys.find(({ record }) => record === revision.record);
      if (again) return [{ revision, replaced: withoutFeatures(revision, again.features) }];
      return gained.includes(revision) ? [{ revision, replaced: ofRecord(before, revision) }] : [];
    });
    const lost = before.filter((revision) => !ofRecord(after, revision));
    // Sveltos copies the newest spec into a ClusterSummary before it deletes it.
    const left = lost.filter((old) => leavesPolicies(profileOf(old.record === rolledOut?.record ? rolledOut : old)));
    const withdrawn = isReached ? lost.filter((revision) => !left.includes(revision)) : [];
    // A rollout cannot declare compliance, so it asks nothing of a record that was failing, or that it displaces.
    const isExempt = (kept: Revision): boolean =>
      failures.some((one) => one.cluster === cluster && one.record === kept.record) ||
      !updatesSummaries(profileOf(kept)) ||
      gained.some((revision) => displaces(revision, kept));
    const intact = after.filter(
      (one) => !deployments.some(({ revision }) => revision === one) && !(rolledOut && isExempt(one)),
    );

    const changes: [Effect["change"], boolean][] = [
      ["undecided", undecided.has(cluster)],
      ["drifted", drifted.has(cluster)],
      ["deployed", gained.length > 0],
      ["withdrawn", withdrawn.length > 0],
      ["redeployed", redeploys.length > 0 || (isReached && left.length === 0)],
      ["left", left.length > 0],
    ];
    const change = changes.find(([, applies]) => applies)?.[0] ?? "none";
    return { cluster, change, before, after, deployments, withdrawn, left, intact, unhealthy: unhealthy.get(cluster) };
  });
}

/** Whether the step changes what Sveltos manages on the cluster. Repaired drift leaves it on its revisions. */
export function isMoved({ change }: Effect): boolean {
  return change !== "none" && change !== "drifted";
}

/** The revisions that a cluster has after a step. */
export function revisionsOn(plan: Planned, step: PlannedStep | undefined, cluster: string): Revision[] {
  return step && Object.hasOwn(step.holds, cluster)
    ? (step.holds[cluster] ?? []).map((id) => revisionOf(plan, id))
    : [];
}

export function ofRecord(revisions: Revision[], { record }: Revision): Revision | undefined {
  return revisions.find((other) => other.record === record);
}

export function targetsOf(plan: Planned, wave: GatedStep): Target[] {
  const revision = revisionOf(plan, wave.revision);
  const previous = stepsBefore(plan.steps, wave).at(-1);
  return wave.reaches.map((cluster) => ({
    wave,
    cluster,
    revision,
    replaced: ofRecord(revisionsOn(plan, previous, cluster), revision),
  }));
}

function unhealthyClusters(plan: Planned, step: PlannedStep, earlier: PlannedStep[]): Map<string, Unhealthy> {
  const reasons = new Map<string, Unhealthy>();
  const paused = pausedWave(earlier);
  for (const wave of earlier.filter((one) => isStep(one, "wave"))) {
    if (wave !== paused && wave.gate.failureBudget === 0) continue;
    const decider = lastGateStep(earlier, wave);
    for (const target of targetsOf(plan, waveOfGateStep(earlier, decider))) {
      const isPaused = wave === paused && wave.gate.pausesOn?.clusters.includes(target.cluster);
      const isBudgeted = wave.gate.failureBudget > 0 && step.holds[target.cluster]?.includes(wave.revision);
      if (isPaused || isBudgeted)
        reasons.set(target.cluster, { ...target, because: isPaused ? "paused" : "budget", decidedIn: decider.name });
    }
  }
  for (const cluster of step.troubled ?? []) reasons.set(cluster, { because: "compliance" });
  return reasons;
}

/** Whether a revision may take over what another deploys, or changes an object that the other's profile reads. */
function displaces(revision: Revision, kept: Revision): boolean {
  const keysOf = ({ deploys }: Revision): string[] => [
    ...deploys.releases.map(({ namespace, name }) => `${namespace}/${name}`),
    ...deploys.objects.map(objectKey),
  ];
  const keys = new Set(keysOf(kept));
  const mayOverlap =
    revision.deploys.unlisted || kept.deploys.unlisted || keysOf(revision).some((key) => keys.has(key));
  const changed = revision.objects
    .filter((object) => !kept.objects.some((same) => sameJson(same, object)))
    .map(({ apiVersion, kind, metadata }) => ({ apiVersion, kind, name: metadata.name }));
  return (
    (mayOverlap && tierOf(profileOf(revision)) < tierOf(profileOf(kept))) ||
    featuresReading(profileOf(kept), changed, "").length > 0
  );
}

/** A previous revision without these features, so that only they need a new hash. */
function withoutFeatures(revision: Revision, features: Feature[]): Revision {
  const kept = Object.entries(revision.deploys.features).filter(([name]) => !features.includes(name as Feature));
  return { ...revision, deploys: { ...revision.deploys, features: Object.fromEntries(kept) } };
}

/** In the order of their clusters' names. */
export function byCluster(effects: Effect[]): Effect[] {
  return effects.toSorted((a, b) => (a.cluster < b.cluster ? -1 : 1));
}

/** The features that Sveltos deploys, again or for the first time, or removes, on a cluster that held `before`. */
export function touchedFeatures(before: Revision | undefined, after: Revision): Feature[] {
  const features = Object.keys({ ...before?.deploys.features, ...after.deploys.features }) as Feature[];
  return features.filter(
    (feature) => before?.deploys.features[feature]?.whole !== after.deploys.features[feature]?.whole,
  );
}

/** Whether a step claims anything that an idle Sveltos would fail. */
export function provesSomething(plan: Plan, step: PlannedStep): boolean {
  const awaitsSomething = (one: Condition): boolean =>
    one.tense === "eventually" && (one.about === "objects" ? !one.absent : one.about === "trust" && one.trusted);
  return Boolean(
    effectsOf(plan, step).some(isMoved) || step.labelled?.length || step.conditions?.some(awaitsSomething),
  );
}
