import type { z } from "zod";
import { accountedClaim, revisionClaim, valueClaims } from "../claims/cluster/checkpoint.ts";
import { stillUntouchedClaim } from "../claims/cluster/untouched.ts";
import { suggest } from "../files/suggest.ts";
import { withReleasesOn } from "../plan/deployed.ts";
import { pausedWave } from "../plan/earlier-steps.ts";
import { byCluster } from "../plan/effects.ts";
import type { CheckpointStep } from "../plan/step-kinds.ts";
import { normalPath } from "../util/field-path.ts";
import { shown } from "../util/words.ts";
import { fieldPath, objectRef, text } from "./fields/common.ts";
import { stepFields } from "./fields/step.ts";
import type { At, Planner } from "./model/planner.ts";
import { defineStep, type Own } from "./model/step-kind.ts";

const checkpointFields = stepFields.extend({
  value: fieldPath.optional().describe("The Helm value that the matrix shows"),
  release: text.optional().describe("Whose value, when a cluster holds several releases"),
  seenIn: objectRef
    .extend({ field: fieldPath })
    .optional()
    .describe("A field of a live object that must have the value too"),
});

export const checkpoint = defineStep({
  fields: checkpointFields,
  plan: planCheckpoint,
  writes: () => [],
  fleetClaims: (step, effects, plan) => [
    ...byCluster(effects).flatMap(({ cluster, after }) => [
      revisionClaim(plan, cluster, after),
      ...valueClaims(step, cluster),
      stillUntouchedClaim(cluster),
    ]),
    accountedClaim(plan, step, byCluster(effects)),
  ],
  expects({ value, values }, { cluster, after }) {
    if (value === undefined) return after.length > 0 ? "healthy" : "no record";
    return `${value}=${shown(Object.hasOwn(values, cluster) ? values[cluster]?.value : undefined)}`;
  },
});

function planCheckpoint(input: z.output<typeof checkpointFields>, planner: Planner, at: At): Own<CheckpointStep> {
  const paused = pausedWave(planner.steps);
  if (paused)
    planner.refuse(
      at,
      `a checkpoint needs every cluster healthy, and the rollout is paused at "${paused.name}"; put it after the \`resume\` step`,
    );
  const step = { kind: "checkpoint", values: {} } as const;
  if (input.value === undefined) {
    if (input.seenIn ?? input.release)
      planner.refuse(at, "`seenIn` and `release` need the `value` that they are about");
    return step;
  }
  const value = normalPath(input.value);
  const values = Object.fromEntries(
    [...planner.clusters.keys()].flatMap((cluster) =>
      plannedValue(planner, cluster, value, input.release, at).map((one) => [cluster, one]),
    ),
  );
  if (Object.keys(values).length === 0 && input.release !== undefined)
    planner.refuse([...at, "release"], `no cluster holds a release "${input.release}" at this point`);
  if (!input.seenIn) return { ...step, value, values };
  const { field: written, ...ref } = input.seenIn;
  const field = normalPath(written);
  planner.watch("workload", { ...ref, fields: [field] });
  return { ...step, value, values, seenIn: { ...ref, field } };
}

function plannedValue(
  planner: Planner,
  cluster: string,
  path: string,
  wanted: string | undefined,
  at: At,
): CheckpointStep["values"][string][] {
  const releases = planner.holdings
    .of(cluster)
    .flatMap((revision) => withReleasesOn(planner.steps.at(-1) ?? {}, cluster, revision).deploys.releases)
    .filter(({ name }) => wanted === undefined || name === wanted);
  const setting = releases.filter(({ values }) => Object.hasOwn(values, path));
  if (setting.length > 1)
    planner.refuse(
      [...at, "value"],
      `several releases on "${cluster}" set ${path}; add \`release\` with one of ${setting.map(({ name }) => name).join(", ")}`,
    );
  if (setting.length === 0 && releases.length > 0) {
    const hint = suggest(
      path,
      releases.flatMap(({ values }) => Object.keys(values)),
    );
    planner.refuse(
      [...at, "value"],
      `no release on "${cluster}" sets ${path}, so the plan cannot say what to expect${hint || "; set it in the profile's values"}`,
    );
  }
  return setting.map(({ namespace, name, values }) => ({ release: { namespace, name }, value: values[path] ?? null }));
}
