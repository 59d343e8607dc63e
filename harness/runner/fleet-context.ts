import { isRefusal } from "../clients/kube/transport.ts";
import type { Registry } from "../clients/oci/registry.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { Fleet } from "../providers/provider.ts";
import type { TokenAccess } from "../providers/shared/kubeconfig-text.ts";
import type { FetchedSource } from "../sources/fetch.ts";
import type { StepContext } from "../steps/model/context.ts";
import { messageOf } from "../util/errors.ts";
import type { Approvals } from "./approvals.ts";

/** The real things behind a step's context. A sabotage may swap any of them. */
export interface FleetContext extends Pick<StepContext, "plan" | "window" | "now" | "record" | "until" | "catchUp"> {
  secrets: Secrets;
  fleet: Fleet;
  sources: FetchedSource[];
  registry: Registry;
  /** With `--registry`: where approved revisions outlive the run. */
  externalRegistry: Registry | undefined;
  approvals: Approvals;
  /** By cluster: the credentials that Sveltos last had, since breaking a reference deletes their Secret. */
  lastAccess: Map<string, TokenAccess>;
  /** Aborts when the run does. */
  signal: AbortSignal;
  /** Keeps a secret that the step made out of every log and message. */
  keepSecret(value: string): void;
  /** Reads the errors in the log of the controller that runs now. */
  followSveltos(): void;
  /** Takes the run's secrets out of a server's message. */
  redact(text: string): string;
}

/** Makes a request. If the server refuses it, `onRefusal` gets the reason, fit for the evidence, and this gives false. */
export async function unlessRefused(
  { redact }: FleetContext,
  request: () => Promise<unknown>,
  onRefusal: (message: string) => void,
): Promise<boolean> {
  try {
    await request();
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    onRefusal(redact(messageOf(error)));
    return false;
  }
}
