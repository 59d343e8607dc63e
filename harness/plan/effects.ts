import type { KubeObject } from "../kube/objects.ts";
import { type Feature, isDryRun, leavesPolicies, profileOf, tierOf } from "../sveltos/profile.ts";
import {
  contentKeys,
  type DeployedRevision,
  featuresSharedWith,
  ofRecord,
  type Planned,
  revisionsOn,
  withoutContentOf,
} from "./deployed.ts";
import { knownFailures, lastGateStep, pausedWave, stepsBefore, waveOfGateStep } from "./earlier-steps.ts";
import { outagesOn, revisionsBehind } from "./outages.ts";
import { type Plan, type Revision, revisionOf } from "./plan.ts";
import type { Condition, PlannedStep } from "./step.ts";
import {
  type AnyRollout,
  type GatedStep,
  isBaseline,
  isRollout,
  isStep,
  publicationsOf,
  type RolloutStep,
} from "./step-kinds.ts";

/** What a step must do to one cluster. */
export interface Effect {
  cluster: string;
  /** `undecided`: Sveltos picks which clusters get the revision. `drifted`: the step changes it behind Sveltos's back. */
  change: "deployed" | "withdrawn" | "redeployed" | "left" | "undecided" | "drifted" | "none";
  before: DeployedRevision[];
  after: DeployedRevision[];
  deployments: Deployment[];
  withdrawn: Revision[];
  /** Sveltos stops managing these, and leaves their content, under `LeavePolicies`. */
  left: Revision[];
  /** Those of `after` that must stay exactly as they are. */
  intact: Revision[];
  unhealthy: Unhealthy | undefined;
  /** `out`: Sveltos cannot reach it at any time of the step. `troubled`: it may try to, and fail, or make up for an outage. */
  outage: "out" | "troubled" | undefined;
  /** An earlier step that found out which of these revisions were broken from the start. */
  baseline: { step: string; revisions: DeployedRevision[] } | undefined;
}

/** A revision that Sveltos deploys. Each feature in which it differs from `replaced` must get a new hash. */
export type Deployment = {
  revision: DeployedRevision;
  replaced: Revision | undefined;
  /** The rollout that the cluster sat out, and whose expectations it must meet now. */
  missed?: AnyRollout | undefined;
};

/** One cluster of a wave. */
export type Target<Wave = GatedStep> = Deployment & { wave: Wave; cluster: string };

/** Why a cluster need not be healthy: the step declares its compliance, or it is a target that did or may fail a gate. */
export type Unhealthy = { because: "compliance" } | (Target & { because: "paused" | "budget"; decidedIn: string });

/** For each cluster that exists after a step. Claims, the matrix, the planner and `falsify` all ask here. */
export function effectsOf(plan: Planned, step: PlannedStep): Effect[] {
  const earlier = stepsBefore(plan.steps, step);
  const rolledOut = isRollout(step) ? revisionOf(plan, step.revision) : undefined;
  const published = publicationsOf(step).map(({ revision }) => revisionOf(plan, revision));
  const isSync = isStep(step, "sync");
  const baselineStep = earlier.find(isBaseline);
  const reaches = new Set(isSync ? Object.keys(step.holds) : step.reaches);
  const withdraws = new Set(isStep(step, "rollout", "wave") ? step.withdraws : []);
  const undecided = new Set(isStep(step, "partial-rollout") ? step.among : []);
  const drifted = new Set(isStep(step, "drift") ? step.clusters : []);
  const unhealthy = unhealthyClusters(plan, step, earlier);
  const failures = knownFailures(earlier);

  return Object.keys(step.holds).map((cluster): Effect => {
    const [before, after] = [revisionsOn(plan, earlier.at(-1), cluster), revisionsOn(plan, step, cluster)];
    const isReached = reaches.has(cluster) || withdraws.has(cluster);
    const redeployOf = ({ record }: Revision): Feature[] | undefined =>
      step.redeploys?.find((one) => one.cluster === cluster && one.record === record)?.features;
    const isNew = (revision: Revision): boolean => {
      const old = ofRecord(before, revision);
      if (isSync) return !old || redeployOf(revision) !== undefined;
      return old?.id !== revision.id || Boolean(old.previewed && rolledOut?.id === revision.id);
    };
    const gained = reaches.has(cluster) ? after.filter(isNew) : [];
    const othersThan = ({ record }: Revision): Revision[] => after.filter((other) => other.record !== record);
    // What one record lets go of passes to another that was waiting for it.
    const freed = new Set(
      before.flatMap((old) =>
        contentKeys(
          withoutContentOf(
            old,
            after.filter(({ record }) => record === old.record),
          ),
        ),
      ),
    );
    const deployments = after.flatMap((revision): Deployment[] => {
      const old = ofRecord(before, revision);
      if (!isReached) return [];
      if (gained.includes(revision)) {
        const replaced = old && withoutContentOf(old, othersThan(revision));
        const isChanged = touchedFeatures(old, revision).length > 0;
        const missed = isChanged ? earlier.filter(isRollout).find((one) => satOut(one, cluster, revision)) : undefined;
        if (revisionsBehind(earlier.at(-1), cluster).includes(revision.id))
          return [{ revision: { ...revision, overdue: true }, replaced, missed }];
        if (!isSync || !replaced) return [{ revision, replaced, missed }];
        const { features } = withoutFeatures(revision, redeployOf(revision) ?? []).deploys;
        return [{ revision, replaced: { ...replaced, deploys: { ...replaced.deploys, features } } }];
      }
      const again = rolledOut ? featuresSharedWith(plan, earlier, rolledOut, revision) : (redeployOf(revision) ?? []);
      const inherits = contentKeys(revision).some((key) => freed.has(key));
      return again.length > 0 || inherits ? [{ revision, replaced: withoutFeatures(revision, again) }] : [];
    });
    // Sveltos copies the newest spec into a ClusterSummary before it deletes it.
    const newest = (old: Revision): KubeObject => profileOf(ofRecord(published, old) ?? old);
    const gone = before.filter((revision) => !ofRecord(after, revision));
    const lost = gone.filter((old) => !(ofRecord(published, old) ? isDryRun(newest(old)) : old.previewed));
    const left = lost.filter((old) => leavesPolicies(newest(old)));
    const withdrawn = isReached ? lost.filter((revision) => !left.includes(revision)) : [];
    // A rollout cannot declare compliance, so it asks nothing of a record that was failing, or that it may outrank unseen.
    const isExempt = (kept: Revision): boolean =>
      failures.some((one) => one.cluster === cluster && one.record === kept.record) ||
      gained.some(
        (one) => (one.deploys.unlisted || kept.deploys.unlisted) && tierOf(profileOf(one)) < tierOf(profileOf(kept)),
      );
    const intact = after.filter(
      (one) => !deployments.some(({ revision }) => revision.id === one.id) && !(published.length > 0 && isExempt(one)),
    );
    // A label that only moves a dry run or a paused profile changes nothing there.
    const isIdle =
      isSync || (!rolledOut && String(earlier.at(-1)?.holds[cluster] ?? []) !== String(step.holds[cluster]));

    const changes: [Effect["change"], boolean][] = [
      ["undecided", undecided.has(cluster)],
      ["drifted", drifted.has(cluster)],
      ["deployed", gained.length > 0],
      ["withdrawn", withdrawn.length > 0],
      ["redeployed", deployments.length > 0 || (isReached && left.length === 0 && !isIdle)],
      ["left", left.length > 0],
    ];
    const change = changes.find(([, applies]) => applies)?.[0] ?? "none";
    const baseline = baselineStep && { step: baselineStep.name, revisions: revisionsOn(plan, baselineStep, cluster) };
    const moves = { deployments, withdrawn, left, intact };
    const outage = outageIn(earlier.at(-1), step, cluster);
    return { cluster, change, before, after, ...moves, unhealthy: unhealthy.get(cluster), outage, baseline };
  });
}

function satOut(rollout: AnyRollout, cluster: string, { id }: Revision): boolean {
  const wasOut = rollout.paused?.includes(cluster) || revisionsBehind(rollout, cluster).includes(id);
  return Boolean(wasOut) && rollout.revision === id && rollout.selects.includes(cluster);
}

function outageIn(previous: PlannedStep | undefined, step: PlannedStep, cluster: string): Effect["outage"] {
  const [before, after] = [outagesOn(previous, cluster), outagesOn(step, cluster)];
  if ([before, after].every((outages) => outages.some((one) => one.cluster === cluster))) return "out";
  const isOwn = [...before, ...after].some((one) => one.cluster === cluster);
  return isOwn || [previous, step].some((one) => revisionsBehind(one, cluster).length > 0) ? "troubled" : undefined;
}

/** Whether the step changes what Sveltos manages on the cluster. Repaired drift leaves it on its revisions. */
export function isMoved({ change }: Effect): boolean {
  return change !== "none" && change !== "drifted";
}

export function targetsOf<Wave extends GatedStep | RolloutStep>(plan: Planned, wave: Wave): Target<Wave>[] {
  const rolledOut = revisionOf(plan, wave.revision);
  const previous = stepsBefore(plan.steps, wave).at(-1);
  return wave.reaches.map((cluster) => {
    const after = revisionsOn(plan, wave, cluster);
    // A cluster may be reached through an object that its own record shares with the wave's.
    const shared = (one: Revision): Feature[] =>
      featuresSharedWith(plan, stepsBefore(plan.steps, wave), rolledOut, one);
    const revision = ofRecord(after, rolledOut) ?? after.find((one) => shared(one).length > 0) ?? rolledOut;
    const replaced =
      revision.id === rolledOut.id
        ? ofRecord(revisionsOn(plan, previous, cluster), revision)
        : withoutFeatures(revision, shared(revision));
    return { wave, cluster, revision, replaced };
  });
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
