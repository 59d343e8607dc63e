import type { z } from "zod";
import type { Claim } from "../../claims/claim.ts";
import { describeRef, type ObjectRef } from "../../kube/objects.ts";
import type { Effect } from "../../plan/effects.ts";
import type { Plan } from "../../plan/plan.ts";
import type { PlannedStep } from "../../plan/step.ts";
import type { ActResult, StepContext } from "./context.ts";
import type { At, Planner } from "./planner.ts";

/** A kind of step. Shared code adds its name and timeout, its conditions, and the checks of holds and pauses. */
export interface StepKind<Fields extends z.ZodObject = z.ZodObject, Stored extends object = object> {
  /** Extends `changeFields`, or `stepFields` if the step itself says what happens on each cluster. */
  fields: Fields;
  /** The `kind`s that its plan gives. By default there is one: its key in the table, as `lift-hold` for `liftHold`. */
  storedAs?: string[];
  /** Checks the input, and gives the step's own stored fields. */
  plan(input: z.output<Fields>, planner: Planner, at: At, timeoutMs: number): Stored | Promise<Stored>;
  /** What it writes, in words, for a provider that must ask first. */
  writes(step: PlannedStep & Stored, plan: Plan): string[];
  act?(step: PlannedStep & Stored, context: StepContext): Promise<ActResult>;
  /** Once it has acted: waits for what claims alone cannot, such as a gate's decision. */
  wait?(step: PlannedStep & Stored, context: StepContext): Promise<ActResult>;
  /** That it did what it should. */
  claims?(step: PlannedStep & Stored, plan: Plan): Claim[];
  /** In place of each cluster's `clusterClaims`. */
  fleetClaims?(step: PlannedStep & Stored, effects: Effect[], plan: Plan): Claim[];
  /** The matrix's expected value, where the effect does not say it. */
  expects?(step: PlannedStep & Stored, effect: Effect): string | undefined;
}

export function defineStep<Fields extends z.ZodObject, Stored extends object>(
  kind: StepKind<Fields, Stored>,
): StepKind<Fields, Stored> {
  return kind;
}

/** For `writes`. */
export function describeWrites(verb: string, refs: ObjectRef[], clusters: string[]): string[] {
  return refs.map((ref) => `${verb} ${describeRef(ref)} on ${clusters.join(", ")}`);
}

/** The fields of a stored step that its kind's `plan` gives. */
export type Own<Step extends PlannedStep> = Omit<Step, "name" | "timeoutMs" | "holds">;
