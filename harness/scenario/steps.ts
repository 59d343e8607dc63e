import { HELM_RELEASE } from "../kube/objects.ts";
import { quietWindowMs } from "../plan/quiet-window.ts";
import type { PlannedStep } from "../plan/step.ts";
import type { ChangeInput } from "../steps/fields/step.ts";
import { STEP_KINDS, storedKind } from "../steps/model/kinds.ts";
import { outagesInForce, refuseDuringOutage, warnOfLooseEnds } from "../steps/model/outages.ts";
import type { Planner } from "../steps/model/planner.ts";
import { pickAgain } from "../steps/model/sets.ts";
import { durationMs } from "../util/duration.ts";
import { planConditions } from "./conditions.ts";
import { checkOrder } from "./order.ts";
import { planOutcome } from "./outcome.ts";
import type { ScenarioPlanner } from "./planner.ts";
import { refuseManyClusterSteps } from "./size.ts";

const DEFAULT_TIMEOUT = "5m";

export async function planSteps(planner: ScenarioPlanner): Promise<void> {
  const names = new Set<string>();
  let clusterSteps = 0;
  for (const [index, entry] of planner.scenario.steps.entries()) {
    const [key = "", input] = Object.entries(entry)[0] ?? [];
    const at = ["steps", index, key];
    const kind = STEP_KINDS[key];
    if (!kind || !input) planner.refuse(at, `the step "${key}" has no body`);
    const name = input.name ?? `${storedKind(key)}-${index}`;
    if (names.has(name)) planner.refuse(["steps", index], `two steps are named "${name}"`);
    names.add(name);
    clusterSteps += planner.clusters.size;
    refuseManyClusterSteps(planner, clusterSteps, index);

    const timeoutMs = durationMs(input.timeout ?? planner.scenario.timeout ?? DEFAULT_TIMEOUT);
    const own = { kind: storedKind(key), name, timeoutMs, ...(await kind.plan(input, planner, at, timeoutMs)) };
    const conditions = planConditions(planner, input, own, at);
    forgetRemoved(planner);
    pickAgain(planner, at);
    const watchedMs = Math.max(quietWindowMs(planner.revisions), durationMs(input.for ?? "0s"));
    const watching = { conditions, since: input.since };
    // A step that has no use for these fields stores none, since users pin the digest of its plan.
    const shared =
      "compliance" in kind.fields.shape
        ? { ...planOutcome(planner, input as ChangeInput, at), ...watching, quietMs: watchedMs }
        : (conditions.length > 0 || input.for !== undefined) && { ...watching, forMs: watchedMs };
    const mayRecreate = input.mayRecreate?.map((one) =>
      "release" in one ? { ...HELM_RELEASE, namespace: one.namespace, name: one.release } : one,
    );
    const step: PlannedStep = {
      holds: planner.holds(),
      ...outagesInForce(planner),
      releases: planner.templatedReleases(),
      ...own,
      ...shared,
      mayRecreate,
    };
    refuseDuringOutage(planner, step, at);
    planner.written = [];
    planner.steps.push(step);
    checkOrder(planner, step, at);
  }
  warnOfLooseEnds(planner);
}

function forgetRemoved({ removed, clusters, holdings }: Planner): void {
  for (const name of removed) {
    clusters.delete(name);
    for (const selected of holdings.selected.values()) selected.delete(name);
  }
}
