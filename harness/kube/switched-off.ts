import { z } from "zod";
import type { KindRef } from "./objects.ts";

/** What a cluster with no real nodes does without. */
export const switchedOffSchema = z.object({
  /** Of kube-controller-manager. */
  controllers: z.array(z.string()),
  admissionPlugins: z.array(z.string()),
});
export type SwitchedOff = z.output<typeof switchedOffSchema>;

/** Each admission plugin that calls webhooks, and the kind that configures it. */
export const WEBHOOK_PLUGINS: Record<string, KindRef> = {
  MutatingAdmissionWebhook: { apiVersion: "admissionregistration.k8s.io/v1", kind: "MutatingWebhookConfiguration" },
  ValidatingAdmissionWebhook: { apiVersion: "admissionregistration.k8s.io/v1", kind: "ValidatingWebhookConfiguration" },
};

export const API_SERVICE: KindRef = { apiVersion: "apiregistration.k8s.io/v1", kind: "APIService" };
/** Leaves out the APIServices that the API server makes for its own groups, and for those of CRDs. */
export const AGGREGATED = "!kube-aggregator.kubernetes.io/automanaged";

/** No server has this kind: it is how the evidence names the node agent's Event about a Secret that it did without. */
export const ASSUMPTION: KindRef = { apiVersion: "fleetproof.dev/v1", kind: "Assumption" };
/** On such an Event. */
export const ASSUMPTION_LABEL = "fleetproof.dev/assumption";
