import type { KindRef } from "./objects.ts";

export const APPLICATION: KindRef = { apiVersion: "argoproj.io/v1alpha1", kind: "Application" };

export const ARGOCD_MANAGER = "argocd-controller";
export const APPLICATION_PREFIX = "fleetproof-";
