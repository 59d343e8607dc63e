import type { JudgedClaim } from "../claims/claim.ts";
import type { ProviderName } from "../plan/fleet.ts";
import type { ProviderOptions } from "../providers/options.ts";
import type { Receipt } from "../receipt/schema.ts";

// The API exports these, so nothing that they import may name a type of Node's.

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
  /** As `--locked`: refuses an external input that the lock does not pin. */
  locked?: boolean;
  /** As `--registry`: an external OCI registry that also gets each approved revision. */
  registry?: string;
  /** As `--sign`: a private key's file, or several. */
  sign?: string | string[];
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
