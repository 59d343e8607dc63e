import type { Claim } from "../claims/claim.ts";
import type { Entry } from "../evidence/entries.ts";
import type { Supervisor } from "../host/supervisor.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { Effect } from "../plan/effects.ts";
import type { Plan } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import type { FleetContext } from "../runner/fleet-context.ts";

/** One way for a run to go wrong. It works from the plan alone, and no claim knows of it. */
export interface Fault {
  name: string;
  does: string;
  /** Undefined where the step gives it nothing to work on. */
  aim(site: Site): Aim | undefined;
}

export interface Site {
  plan: Plan;
  step: PlannedStep;
  claims: Claim[];
  effects: Effect[];
}

/** A fault, fitted to one step. */
export interface Aim {
  /** The claims that must catch it. */
  caughtBy: Claim[];
  /** What they must say. A fault in the environment itself must never be blamed on the rollout. */
  verdict?: "fail" | "inconclusive";
  /** They catch it only when the step's time runs out. */
  timesOut?: boolean;
  /** For a fault that is there before the run begins. */
  replan?(plan: Plan, secrets: Secrets): Promise<Plan>;
  /** Acts before the step does. */
  before?(context: FleetContext, supervisor: Supervisor): Promise<void>;
  /** Gives the step faulty things to act with. */
  swap?(context: FleetContext): Partial<FleetContext>;
  /** Acts once the step has, while its claims are awaited. */
  after?(context: FleetContext, supervisor: Supervisor): Promise<void>;
  /** Asked of each of the recorder's entries, once the step has begun. */
  loses?(entry: Entry): boolean;
}

/** The claims of these names; with `clusters`, only theirs. `expect` stands for all of its kind. */
export function named(claims: Claim[], names: string[], clusters?: string[]): Claim[] {
  return claims.filter(
    ({ name, cluster }) =>
      names.includes(name.replace(/^expect-\d+$/, "expect")) &&
      (clusters === undefined || (cluster !== undefined && clusters.includes(cluster))),
  );
}

export function clustersOf(claims: Claim[]): string[] {
  return [...new Set(claims.flatMap(({ cluster }) => cluster ?? []))];
}
