import type { ExpectedCell } from "../judge/matrix.ts";
import type { DeliveryName } from "../plan/delivery.ts";
import type { ProviderName } from "../plan/fleet.ts";
import type { Receipt } from "../receipt/schema.ts";

export interface PlanOptions {
  /** Where the paths of a scenario that is given as an object start. By default the working directory. */
  folder?: string;
  /** As `--fleet-size`. */
  fleetSize?: number;
  /** As `--kubernetes-version`. */
  kubernetesVersion?: string;
  /** As `--delivery`. */
  delivery?: DeliveryName;
}

/** What a run will try to prove, as `plan --json` prints it. */
export interface PlanResult {
  /** Its name. */
  scenario: string;
  /** The receipt's `scenario.digest`. */
  digest: string;
  clusters: string[];
  /** The capabilities that a provider must have. */
  requires: string[];
  /** `digest` is what an approval names. A revision with objections is refused, and the run fails. */
  revisions: { id: string; step: string; digest: string; ociDigest: string; changed: string[]; objections: string[] }[];
  claims: { id: string; says: string; expected: string }[];
  matrix: ExpectedCell[];
  /** Signs that the run will fail, each with its file and line. */
  warnings: string[];
}

export interface RunOptions extends PlanOptions {
  /** By default `embedded` on Linux, and `kind` elsewhere. */
  provider?: ProviderName;
  /** The receipt goes to `<out>/<scenario name>/<run id>/`. By default `runs`. */
  out?: string;
  /** Leaves the fleet running, until `fleetproof clean`. */
  keep?: boolean | "on-failure";
  /** As `--source`: local copies of external inputs, by name. */
  sources?: Record<string, string>;
  /** As `--component`: real programs in place of stand-ins, by name. */
  components?: Record<string, string>;
  /** As `--context`: the kubeconfig provider's context for each cluster. */
  contexts?: Record<string, string>;
  /** As `--kubeconfig`. */
  kubeconfig?: string;
  /** As `--yes`: existing clusters may be changed. */
  yes?: boolean;
  /** As `--registry`: an external OCI registry that also gets each approved revision. */
  registry?: string;
  /** As `--sign`: a private key's file. */
  sign?: string;
  /** Interrupts the run. One that has started still writes its receipt. */
  signal?: AbortSignal;
  onProgress?(message: string): void;
}

export interface VerifyOptions {
  /** As `--key`: the file of a public key that must have signed. */
  key?: string;
  /** As `--policy`. */
  policy?: string;
}

export interface VerifyResult {
  /** The receipt is sound, meets the key and the policy, and its verdict is `pass`. */
  passed: boolean;
  /** Why the receipt is not sound, or misses the key or the policy. */
  problems: string[];
  /** Present only when there are no problems. Its verdict may be any of the three. */
  receipt?: Receipt;
}
