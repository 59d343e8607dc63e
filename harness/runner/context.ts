import type { Registry } from "../clients/oci/registry.ts";
import type { Window } from "../evidence/window.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { Plan } from "../plan/plan.ts";
import type { Cluster, Fleet } from "../providers/provider.ts";
import type { JsonObject } from "../util/json.ts";
import type { Approvals } from "./approvals.ts";

/** What a step acts with. A step acts and records; the runner then waits on its claims. */
export interface StepContext {
  plan: Plan;
  secrets: Secrets;
  fleet: Fleet;
  registry: Registry;
  /** With `--registry`: where approved revisions outlive the run. */
  externalRegistry: Registry | undefined;
  approvals: Approvals;
  /** The step's window, still open. */
  window: Window;
  /** Aborts when the run does. */
  signal: AbortSignal;
  /** Adds an action to the evidence. Every step that acts records `began`, from which quiet windows are measured. */
  record(action: string, data?: JsonObject, cluster?: string): void;
  /** Asks again after each new record. False if the step's time, or `withinMs`, runs out first. */
  until(condition: () => boolean, withinMs?: number): Promise<boolean>;
  /** Resolves when the evidence holds all that has happened so far. */
  catchUp(): Promise<void>;
  /** Starts recording a new cluster, before it is registered. */
  startRecording(cluster: Cluster, namespace: string): Promise<void>;
  /** Keeps a secret that the step made out of every log and message. */
  keepSecret(value: string): void;
  /** Takes the run's secrets out of a server's message. */
  redact(text: string): string;
}

/** `halted`: it could not act, so there is nothing to wait for. */
export type Acted = "acted" | "halted";
