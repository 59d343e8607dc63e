import type { JudgedClaim } from "../claims/claim.ts";
import type { Entry } from "../evidence/entries.ts";
import type { Supervisor } from "../host/supervisor.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { ProviderName, UsedSource } from "../plan/fleet.ts";
import type { Plan } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import type { Provider, ProviderOptions } from "../providers/provider.ts";
import type { Receipt } from "../receipt/schema.ts";
import type { Journal } from "../recorder/journal.ts";
import type { FetchedSource } from "../sources/fetch.ts";
import type { FleetContext } from "./fleet-context.ts";

/** One plan to run once. */
export interface Job {
  plan: Plan;
  secrets: Secrets;
  /** The scenario's file, which locates its lock and its commit. */
  file?: string;
  /** From a receipt: its run's id, and its sources in place of a lock. */
  reproduces?: { id: string; sources: UsedSource[] };
  sabotage?: Sabotage;
}

/** The API offers all of these but `onEvent`. */
export interface RunOptions extends ProviderOptions {
  /** By default `embedded` on Linux, and `kind` elsewhere. */
  provider?: ProviderName;
  /** The receipt goes to `<out>/<scenario name>/<run id>/`. By default `runs`. */
  out?: string;
  /** Leaves the fleet running, until `fleetproof clean`. */
  keep?: boolean | "on-failure";
  /** As `--source`: local copies of external inputs, by name. */
  sources?: Record<string, string>;
  /** As `--registry`: an external OCI registry that also gets each approved revision. */
  registry?: string;
  /** As `--sign`: a private key's file. */
  sign?: string;
  /** Interrupts the run. One that has started still writes its receipt. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

export type RunEvent =
  | { type: "progress"; message: string }
  | { type: "started" }
  /** The first claim that a step is waiting for. */
  | { type: "waiting"; claim: string; observed: string }
  /** Its claims are satisfied, and the rest of its quiet window is to pass. */
  | { type: "quiet"; ms: number }
  | { type: "judged"; step: string; claims: JudgedClaim[] };

export interface RunResult {
  receipt: Receipt;
  /** The receipt's path. */
  file: string;
  /** How to reach each cluster of a kept fleet. */
  kept?: { cluster: string; kubeconfig: string; context: string }[];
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
  journal: Journal;
  supervisor: Supervisor;
  signal: AbortSignal;
  abort(reason: unknown): void;
  redact(text: string): string;
  tell(event: RunEvent): void;
}
