import { suggest } from "../../../files/validate.ts";
import { pausedWave } from "../../../plan/earlier-steps.ts";
import type { PlannedStep, StepBasics } from "../../../plan/plan.ts";
import { formatPath, parsePath } from "../../../util/field-path.ts";
import type { CheckpointStep } from "../../plan-waves.ts";
import type { At, Planner } from "../../planner.ts";
import type { CheckpointInput } from "../../schema/waves.ts";

export function planCheckpoint(
  planner: Planner,
  input: CheckpointInput,
  basics: Omit<StepBasics, "holds">,
  at: At,
  earlier: PlannedStep[],
): CheckpointStep {
  const paused = pausedWave(earlier);
  if (paused)
    planner.refuse(
      at,
      `a checkpoint needs every cluster healthy, and the rollout is paused at "${paused.name}"; put it after the \`resume\` step`,
    );
  const step: CheckpointStep = { kind: "checkpoint", ...basics, values: {}, holds: planner.holds() };
  if (input.value === undefined) {
    if (input.seenIn ?? input.release)
      planner.refuse(at, "`seenIn` and `release` need the `value` that they are about");
    return step;
  }
  const value = formatPath(parsePath(input.value));
  const values = Object.fromEntries(
    [...planner.clusters.keys()].flatMap((cluster) =>
      plannedValue(planner, cluster, value, input.release, at).map((one) => [cluster, one]),
    ),
  );
  if (Object.keys(values).length === 0 && input.release !== undefined)
    planner.refuse([...at, "release"], `no cluster holds a release "${input.release}" at this point`);
  if (!input.seenIn) return { ...step, value, values };
  const { field: written, ...ref } = input.seenIn;
  const field = formatPath(parsePath(written));
  planner.watch({ ...ref, on: "workload", fields: [field] });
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
    .flatMap(({ deploys }) => deploys.releases)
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
