import { z } from "zod";
import { CREDENTIALS_PLACES } from "../../plan/outages.ts";
import { duration, someClusters } from "./common.ts";

export const onClusters = { clusters: someClusters };

export const onCredentials = {
  clusters: someClusters,
  in: z
    .enum(CREDENTIALS_PLACES)
    .optional()
    .describe("In the kubeconfig's Secret, which is the default, or in the SveltosCluster's reference to it"),
};

/** A key with nothing after it is null in YAML. */
const nothing = z.strictObject({}).nullable();

export const interruption = z
  .strictObject({
    restartSveltos: nothing.optional(),
    disconnectCluster: z.strictObject(onClusters).optional(),
    pauseCluster: z.strictObject(onClusters).optional(),
    disconnectRegistry: nothing.optional(),
    breakCredentials: z.strictObject(onCredentials).optional(),
    rotateCredentials: z.strictObject(onCredentials).optional(),
    for: duration.optional().describe("How long the outages last at the least. By default 15s"),
  })
  .describe("Outages that begin once Sveltos has begun the rollout, and end within the step");

export type InterruptionInput = z.output<typeof interruption>;
