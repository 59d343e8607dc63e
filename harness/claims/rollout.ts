import { holdsBefore, type Plan, type RolloutStep, revisionOf } from "../plan/plan.ts";
import type { Claim } from "./claim.ts";
import { arrivalClaims, bystanderClaims, departureClaims } from "./cluster/index.ts";
import { expectClaims } from "./cluster/objects.ts";
import { selectsClaim } from "./cluster/selects.ts";
import { publicationClaims } from "./revision/index.ts";

export function rolloutClaims(plan: Plan, step: RolloutStep): Claim[] {
  const revision = revisionOf(plan, step.revision);
  const perCluster = Object.keys(step.holds).flatMap((cluster) => {
    if (step.withdraws.includes(cluster)) return departureClaims(plan, step, cluster);
    if (!step.reaches.includes(cluster)) return bystanderClaims(plan, step, cluster, step.quietMs);
    return [...arrivalClaims(plan, step, cluster, revision, step.workloads), ...expectClaims(cluster, step.expect)];
  });
  const before = Object.entries(holdsBefore(plan, step));
  const selectedBefore = before.filter(([, ids]) => ids.some((id) => revisionOf(plan, id).record === revision.record));
  const selection = selectsClaim(
    revision,
    step.selects,
    selectedBefore.map(([cluster]) => cluster),
    step.quietMs,
  );
  return [...publicationClaims(plan, step), selection, ...perCluster];
}
