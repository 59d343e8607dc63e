import type { DeliveryName } from "../plan/delivery.ts";
import { deliverByArgoCd } from "./argocd.ts";
import type { Delivery } from "./delivery.ts";
import { deliverDirectly } from "./direct.ts";

export const DELIVER: Record<DeliveryName, Delivery> = { direct: deliverDirectly, argocd: deliverByArgoCd };
