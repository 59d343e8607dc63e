import type { Registry } from "../clients/oci/registry.ts";
import type { Revision } from "../plan/revision.ts";
import type { Cluster } from "../providers/provider.ts";
import type { StepContext } from "../steps/model/context.ts";

/** Takes a published revision to the management cluster. False if the registry served something else. */
export type Delivery = (revision: Revision, context: DeliveryContext) => Promise<boolean>;

export interface DeliveryContext {
  management: Cluster;
  registry: Registry;
  record: StepContext["record"];
  signal: AbortSignal;
}
