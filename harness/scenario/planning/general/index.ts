import { suggest } from "../../../files/validate.ts";
import type { PlannedStep, StepBasics } from "../../../plan/plan.ts";
import { quietWindowMs } from "../../../plan/quiet-window.ts";
import { durationMs } from "../../../steps/fields/common.ts";
import { planCompliance } from "../../compliance.ts";
import { planConditions } from "../../conditions.ts";
import type { Deed, GeneralStep } from "../../plan-general.ts";
import type { At, Planner } from "../../planner.ts";
import type { OutcomeInput } from "../../schema/general.ts";
import type { StepInput } from "../../schema.ts";
import { forgetClusters, planAddition, planLabel, planLabelled, planRemoval } from "./membership.ts";
import { planReach } from "./reach.ts";
import { planApply, planAuthority, planDelete, planPatch } from "./writes.ts";

/** Plans what a step does, and then all that follows from it. */
export function planGeneralStep(
  planner: Planner,
  input: StepInput,
  basics: Omit<StepBasics, "holds">,
  at: At,
  earlier: PlannedStep[],
): GeneralStep | undefined {
  const before = planner.holds();
  const deed = planDeed(planner, input, at, earlier);
  if (!deed) return undefined;
  const outcome = Object.values(input)[0] as OutcomeInput;
  const { since } = outcome;
  const names = earlier.map(({ name }) => name);
  if (since !== undefined && !names.includes(since))
    planner.refuse([...at, "since"], `no earlier step is named "${since}"${suggest(since, names)}`);
  if (since !== undefined && !outcome.throughout?.length && !outcome.never?.length)
    planner.refuse([...at, "since"], "`since` is about `throughout` and `never`, and this step has neither");

  // A cluster that leaves is still recorded, so the step's conditions may name it.
  const conditions = planConditions(planner, outcome, { ...basics, kind: deed.kind }, at, earlier);
  if (deed.kind === "remove-cluster") forgetClusters(planner, deed.clusters);
  const labelled = planLabelled(planner, outcome.labelled ?? [], [...at, "labelled"]);
  if (deed.kind === "expect" && conditions.length + labelled.length + (outcome.compliance?.length ?? 0) === 0)
    planner.refuse(at, "it expects nothing; add `eventually`, `throughout`, `never`, `labelled` or `compliance`");
  const reach = planReach(planner, deed, outcome.reaches, before, at, earlier);
  return {
    ...basics,
    ...deed,
    ...reach,
    labelled,
    ...planCompliance(planner, outcome.compliance ?? [], [...at, "compliance"], earlier),
    conditions,
    ...(since === undefined ? {} : { since }),
    quietMs: Math.max(quietWindowMs(planner.revisions), durationMs(outcome.for ?? "0s")),
    holds: planner.holds(),
  };
}

function planDeed(planner: Planner, input: StepInput, at: At, earlier: PlannedStep[]): Deed | undefined {
  if (input.apply) return planApply(planner, input.apply, at);
  if (input.patch) return planPatch(planner, input.patch, at);
  if (input.delete) return planDelete(planner, input.delete, at);
  if (input.makeAuthority) return planAuthority(planner, input.makeAuthority, at);
  if (input.label) return planLabel(planner, input.label, at);
  if (input.addCluster) return planAddition(planner, input.addCluster, at, earlier);
  if (input.removeCluster) return planRemoval(planner, input.removeCluster, at);
  return input.expect && { kind: "expect" };
}
