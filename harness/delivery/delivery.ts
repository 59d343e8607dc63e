import type { Registry } from "../clients/oci/registry.ts";
import type { Revision } from "../plan/plan.ts";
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

/** Where a record's revisions lie in a registry. */
export function repositoryOf({ record }: Revision): string {
  return `revisions/${record}`;
}
