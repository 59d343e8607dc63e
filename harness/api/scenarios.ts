import { join } from "node:path";
import { loadPlan, planOfValue } from "../runner/load.ts";
import type { RunResult } from "../runner/options.ts";
import { runMany } from "../runner/run-many.ts";
import type { Planned } from "../scenario/make-plan.ts";
import type { Scenario } from "../scenario/schema.ts";
import { approveStep } from "./approve.ts";
import { approveOptions, checked, pathOf, scenarioOptions } from "./options.ts";
import { outlineOf } from "./outline.ts";
import type {
  ApproveOptions,
  ApproveResult,
  DryRunOptions,
  DryRunResult,
  PlanOptions,
  PlanResult,
  RunOptions,
} from "./types.ts";

/** Checks a scenario and says what its run will claim. It needs no cluster. */
export async function plan(scenario: string | URL | Scenario, options: PlanOptions = {}): Promise<PlanResult> {
  return outlineOf(await load(scenario, checked(scenarioOptions, options)));
}

/** Runs a scenario and writes its receipt. It resolves whatever the verdict, and rejects only if there is no receipt. */
export async function run(scenario: string | URL | Scenario, options: RunOptions = {}): Promise<RunResult> {
  const { onProgress, ...rest } = checked(scenarioOptions, options);
  const { plan, secrets, approvals, file } = await load(scenario, rest);
  const [ended] = await runMany([{ plan, secrets, approvals, file }], {
    ...rest,
    onEvent: (_, event) => event.type === "progress" && onProgress?.(event.message),
  });
  if (!ended) throw rest.signal?.reason;
  if ("error" in ended) throw ended.error;
  return ended.result;
}

/** Signs an approval of each revision that a step publishes, and writes it where a run looks. */
export function approve(scenario: string | URL | Scenario, options: ApproveOptions): Promise<ApproveResult>;
export function approve(scenario: string | URL | Scenario, options: DryRunOptions): Promise<DryRunResult>;
export async function approve(
  scenario: string | URL | Scenario,
  options: ApproveOptions | DryRunOptions,
): Promise<DryRunResult> {
  const given = checked(approveOptions, options);
  const planned = await load(scenario, given);
  return approveStep(planned, planned.file, given);
}

async function load(scenario: string | URL | Scenario, options: PlanOptions): Promise<Planned & { file: string }> {
  const isFile = typeof scenario === "string" || scenario instanceof URL;
  // An object has no file, but its paths, its lock and its commit are found as if it had one in the directory.
  const file = isFile ? pathOf(scenario) : join(options.folder ?? ".", "<scenario>");
  return { ...(await (isFile ? loadPlan(file, options) : planOfValue(scenario, file, options))), file };
}
