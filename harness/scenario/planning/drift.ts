import type { DriftStep, StepBasics } from "../../plan/plan.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { sameJson } from "../../util/json.ts";
import type { At, Planner } from "../planner.ts";
import type { DriftInput } from "../schema/drift.ts";
import { planExpectation, plannedFields } from "./expectations.ts";

export function planDrift(planner: Planner, input: DriftInput, basics: Omit<StepBasics, "holds">, at: At): DriftStep {
  const { target } = input;
  const clusters = planner.clustersNamed(input.clusters, [...at, "clusters"]);
  if (Object.keys(input.set ?? {}).length > 0 === (input.delete === true))
    planner.refuse(at, "a drift needs either `set`, with a field, or `delete: true`");
  if (input.ignored && input.restores)
    planner.refuse([...at, "restores"], "a drift that is `ignored` restores nothing");
  const set =
    input.set && !input.delete ? planExpectation(planner, { ...target, fields: input.set }).fields : undefined;
  const declared = plannedFields(planner, target.kind, input.restores ?? {});
  const restores = clusters.map((cluster) => {
    if (planner.holdings.of(cluster).length === 0)
      planner.refuse(
        [...at, "clusters"],
        `no earlier step rolls anything out to "${cluster}", so nothing can drift there`,
      );
    const planned = Object.entries(planner.holdings.fieldsOf(cluster, target)).filter(
      ([path]) => !set || Object.hasOwn(set, path),
    );
    const fields = { ...Object.fromEntries(planned), ...declared };
    for (const [path, value] of Object.entries(set ?? {})) {
      if (sameJson(value, fields[path]))
        planner.refuse([...at, "set"], `${path} is planned to have this very value, so this is no drift`);
    }
    planner.watch({ ...target, on: "workload", fields: Object.keys(fields) });
    return [cluster, fields] as const;
  });
  return {
    kind: "drift",
    ...basics,
    clusters,
    target,
    ...(set ? { set } : {}),
    restores: Object.fromEntries(restores),
    ...(input.ignored ? { ignored: true } : {}),
    quietMs: input.ignored ? SVELTOS.quietMs.afterDrift : SVELTOS.quietMs.usual,
    holds: planner.holds(),
  };
}
