import { APPLICATION } from "../kube/argocd.ts";
import type { KindRef } from "../kube/objects.ts";
import type { Capability } from "./fleet.ts";

export const DELIVERY_NAMES = ["direct", "argocd"] as const;
export type DeliveryName = (typeof DELIVERY_NAMES)[number];

export interface DeliveryTraits {
  requires: Capability[];
  /** The kinds on the management cluster that its claims read. */
  watches: KindRef[];
  /** The management cluster pulls each revision itself, so its registry must have it. */
  pulledByCluster: boolean;
}

export const DELIVERIES: Record<DeliveryName, DeliveryTraits> = {
  direct: { requires: [], watches: [], pulledByCluster: false },
  argocd: { requires: ["argocd"], watches: [APPLICATION], pulledByCluster: true },
};
