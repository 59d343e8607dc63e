import type { PlannedStep } from "../../plan/step.ts";
import * as table from "../table.ts";
import type { StepKind } from "./step-kind.ts";

export type StepFields = { [Key in keyof typeof table]: (typeof table)[Key]["fields"] };

/** By their keys in a scenario. */
export const STEP_KINDS: Record<string, StepKind> = { ...table };

const BY_STORED_KIND = new Map(
  Object.entries(STEP_KINDS).flatMap(([key, kind]) =>
    (kind.storedAs ?? [storedKind(key)]).map((stored) => [stored, kind]),
  ),
);

export function kindOf(step: PlannedStep): StepKind {
  const kind = BY_STORED_KIND.get(step.kind);
  if (!kind) throw new RangeError(`There is no kind of step "${step.kind}"`);
  return kind;
}

export function storedKind(key: string): string {
  return key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
