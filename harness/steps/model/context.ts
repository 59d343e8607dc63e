import type { ActionName, Actions, KeyPair } from "../../evidence/actions.ts";
import type { Window } from "../../evidence/window.ts";
import type { KubeObject, ObjectRef } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { Outage } from "../../plan/outages.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Publication } from "../../plan/step-kinds.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import type { JsonObject } from "../../util/json.ts";

/** What a step acts with. A step acts and records; the runner then waits on its claims. */
export interface StepContext {
  plan: Plan;
  /** The step's window, still open. */
  window: Window;
  /** The evidence's clock. */
  now(): number;
  record<Name extends ActionName>(action: Name, data: Actions[Name], cluster?: string): void;
  /** Asks again after each new entry. False if the step's time, or `withinMs`, runs out first. */
  until(condition: () => boolean, withinMs?: number): Promise<boolean>;
  /** Resolves when the evidence has all that has happened so far. */
  catchUp(): Promise<void>;

  // Each of these records what it wrote, or the server's refusal. Hashed secret values are restored first.
  apply(clusters: string[], objects: KubeObject[]): Promise<ActResult>;
  /** Sets fields by path, and removes those given as undefined. */
  patch(clusters: string[], target: ObjectRef, fields: Partial<JsonObject>): Promise<ActResult>;
  delete(clusters: string[], target: ObjectRef): Promise<ActResult>;
  /** Sets fields or, with none, deletes, in a way that the audit log can tell from the repair. */
  drift(clusters: string[], target: ObjectRef, fields: JsonObject | undefined): Promise<ActResult>;
  /** Takes revisions through their checks, their approvals and the registry to the management cluster. */
  publish(...publications: Publication[]): Promise<ActResult>;
  addCluster(spec: ClusterSpec): Promise<void>;
  /** Stops the controller, and starts it again: as this version, with its CRDs, if one is given. */
  restartSveltos(version: VersionName | undefined): Promise<ActResult>;
  beginOutage(outage: Outage): Promise<ActResult>;
  /** Of credentials: replaces them, broken or not. */
  endOutage(outage: Outage): Promise<ActResult>;
  /** Makes a CA that goes by the step's name. The key is the real one. */
  makeCa(): Promise<KeyPair>;
}

/** `halted`: it was refused, so there is nothing to wait for. `timed-out`: what it needed first never came. */
export type ActResult = "acted" | "halted" | "timed-out";

export async function allActed(acts: Promise<ActResult>[]): Promise<ActResult> {
  return (await Promise.all(acts)).find((result) => result !== "acted") ?? "acted";
}

/** Waits until a time that the evidence may move. False if the step's time runs out first. */
export async function waitForTime(context: StepContext, due: () => number): Promise<boolean> {
  const { now } = context;
  for (let time = due(); now() < time; time = due()) {
    const withinMs = Number.isFinite(time) ? Math.ceil(time - now()) + 1 : undefined;
    const moved = await context.until(() => due() !== time, withinMs);
    // A timer may fire a little early, which is not the step's timeout.
    if (!moved && now() < time - 50) return false;
  }
  return true;
}
