// All that this file exports is a promise to users. docs/api.md describes it.

export { approve, plan, run } from "./api/scenarios.ts";
export type {
  ApproveOptions,
  ApproveResult,
  DryRunOptions,
  DryRunResult,
  PlanOptions,
  PlanResult,
  RunOptions,
  VerifyOptions,
  VerifyResult,
} from "./api/types.ts";
export { verify } from "./api/verify.ts";
export type { Demand } from "./receipt/demands/demand.ts";
export type { Receipt } from "./receipt/schema.ts";
export type { RunResult } from "./runner/options.ts";
export { defineScenario, type Scenario } from "./scenario/schema.ts";
export { InputError, RigError } from "./util/errors.ts";
