import { z } from "zod";
import type { Claim } from "../claims/claim.ts";
import { clusterClaims } from "../claims/cluster/index.ts";
import { settledClaim } from "../claims/cluster/settled.ts";
import { untouchedClaim } from "../claims/cluster/untouched.ts";
import { ignoredClaim } from "../claims/drift/ignored.ts";
import { landedClaim } from "../claims/drift/landed.ts";
import { baselineTaken, reportedClaim } from "../claims/drift/reported.ts";
import { repairedClaim, restoredClaim } from "../claims/drift/restored.ts";
import { unlessFailed } from "../claims/gate/failed-targets.ts";
import { revisionsOn } from "../plan/deployed.ts";
import type { Effect } from "../plan/effects.ts";
import { describeOutage } from "../plan/outages.ts";
import type { DriftStep } from "../plan/step-kinds.ts";
import { SVELTOS } from "../sveltos/version.ts";
import { sameJson } from "../util/json.ts";
import { fields, objectRef, someClusters } from "./fields/common.ts";
import { stepFields } from "./fields/step.ts";
import type { StepContext } from "./model/context.ts";
import type { At, Planner } from "./model/planner.ts";
import { defineStep, describeWrites, type Own } from "./model/step-kind.ts";

const driftFields = stepFields.extend({
  clusters: someClusters,
  target: objectRef,
  set: fields.optional().describe("Fields to change behind Sveltos's back"),
  delete: z.literal(true).optional(),
  ignored: z.literal(true).optional().describe("Sveltos must leave the change alone, as under driftExclusions"),
  restores: fields.optional().describe("What must come back. By default what a rollout expects, else what was there"),
});

export type DriftInput = z.output<typeof driftFields>;

/** A deletion that a finalizer delays is reported when it begins, and again when it ends. */
const DRIFT_REPAIRS = 2;

export const drift = defineStep({
  fields: driftFields,
  plan: planDrift,
  writes: ({ clusters, target, set }) => describeWrites(set ? "change" : "delete", [target], clusters),
  async act(step, context) {
    if (!(await awaitBaselines(step, context))) return "timed-out";
    return context.drift(step.clusters, step.target, step.set);
  },
  fleetClaims: (step, effects) =>
    effects.flatMap((effect) =>
      effect.change === "drifted" ? driftClaims(step, effect) : clusterClaims(step, effect),
    ),
  expects: ({ ignored }, { change }) => (ignored && change === "drifted" ? "drift ignored" : undefined),
});

function planDrift(input: DriftInput, planner: Planner, at: At): Own<DriftStep> {
  const { target } = input;
  const clusters = planner.clustersNamed(input.clusters, [...at, "clusters"]);
  if (Object.keys(input.set ?? {}).length > 0 === (input.delete === true))
    planner.refuse(at, "a drift needs either `set`, with a field, or `delete: true`");
  if (input.ignored && input.restores)
    planner.refuse([...at, "restores"], "a drift that is `ignored` restores nothing");
  const set = input.delete ? undefined : planner.fieldsOf(target.kind, input.set);
  if (set) planner.watch("workload", { ...target, fields: Object.keys(set) });
  const declared = planner.fieldsOf(target.kind, input.restores);
  const restores = clusters.map((cluster) => {
    if (planner.holdings.of(cluster).length === 0)
      planner.refuse(
        [...at, "clusters"],
        `no earlier step rolls anything out to "${cluster}", so nothing can drift there`,
      );
    const outage = planner.holdings.outageOf(cluster);
    if (outage && !input.ignored)
      planner.warn(at, `${describeOutage(outage)}, so Sveltos cannot repair this, and this step should fail`);
    const planned = Object.entries(planner.holdings.fieldsOf(cluster, target)).filter(
      ([path]) => !set || Object.hasOwn(set, path),
    );
    const fields = { ...Object.fromEntries(planned), ...declared };
    for (const [path, value] of Object.entries(set ?? {})) {
      if (sameJson(value, fields[path]))
        planner.refuse([...at, "set"], `${path} is planned to have this very value, so this is no drift`);
    }
    planner.watch("workload", { ...target, fields: Object.keys(fields) });
    return [cluster, fields] as const;
  });
  return {
    kind: "drift",
    clusters,
    target,
    ...(set ? { set } : {}),
    restores: Object.fromEntries(restores),
    ...(input.ignored ? { ignored: true } : {}),
    quietMs: input.ignored ? SVELTOS.quietMs.afterDrift : SVELTOS.quietMs.usual,
  };
}

/** False if the step's time runs out first. */
export async function awaitBaselines(
  step: DriftStep,
  { plan, window, until }: Pick<StepContext, "plan" | "window" | "until">,
): Promise<boolean> {
  for (const cluster of step.clusters) {
    const revisions = revisionsOn(plan, step, cluster);
    if (!(await until(() => baselineTaken(window, step, cluster, revisions)))) return false;
  }
  return true;
}

function driftClaims(step: DriftStep, effect: Effect): Claim[] {
  const { cluster, after } = effect;
  const outcome = step.ignored
    ? [ignoredClaim(step, cluster, after), ...unlessFailed(effect, [untouchedClaim(cluster, step.quietMs)])]
    : [
        ...[reportedClaim, restoredClaim, repairedClaim].map((claim) => claim(step, cluster, after)),
        settledClaim(cluster, after, DRIFT_REPAIRS),
      ];
  return [landedClaim(step, cluster), ...outcome];
}
