import type { Entry } from "../evidence/entries.ts";
import type { Supervisor } from "../host/supervisor.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { UsedSource } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import type { OfferedApprovals } from "../plan/step-kinds.ts";
import type { FleetNeeds, Provider } from "../providers/provider.ts";
import type { Journal } from "../recorder/journal.ts";
import type { Downloads, FetchedSource } from "../sources/fetch.ts";
import type { VersionName } from "../sveltos/versions.ts";
import type { FleetContext } from "./fleet-context.ts";
import type { RunEvent, RunOptions } from "./options.ts";

/** One plan to run once. */
export interface Job {
  plan: Plan;
  secrets: Secrets;
  approvals?: OfferedApprovals;
  /** The scenario's file, which locates its lock and its commit. */
  file?: string;
  /** What has been fetched already of the sources that have no pin. */
  downloads?: Downloads;
  /** From a receipt: its run's id, and its sources in place of a lock. */
  reproduces?: { id: string; sources: UsedSource[]; sveltosVersion?: VersionName | undefined };
  sabotage?: Sabotage;
}

/** A fault put into a real run on purpose. The receipt names it; no claim knows of it. */
export interface Sabotage {
  name: string;
  does: string;
  /** May act on the fleet, and give the step other things to act with. */
  beforeStep?(step: PlannedStep, context: FleetContext, supervisor: Supervisor): Promise<FleetContext>;
  /** May act on the fleet once the step has, before its claims are awaited. */
  afterAct?(step: PlannedStep, context: FleetContext, supervisor: Supervisor): Promise<void>;
  /** Whether one of the recorder's entries is lost on its way to the evidence. */
  loses?(entry: Entry): boolean;
}

/** One run, once it has a directory and a supervisor. */
export interface RunContext {
  id: string;
  directory: string;
  job: Job;
  options: RunOptions;
  provider: Provider;
  sources: FetchedSource[];
  /** What the provider was prepared for. */
  needs: FleetNeeds;
  journal: Journal;
  supervisor: Supervisor;
  signal: AbortSignal;
  abort(reason: unknown): void;
  redact(text: string): string;
  tell(event: RunEvent): void;
}
