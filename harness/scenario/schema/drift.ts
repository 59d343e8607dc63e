import { z } from "zod";
import { clusterNames, fields, objectRef, stepBasics } from "../../steps/fields/common.ts";

export const drift = z.strictObject({
  ...stepBasics,
  clusters: clusterNames.min(1),
  target: objectRef,
  set: fields.optional().describe("Fields to change behind Sveltos's back"),
  delete: z.literal(true).optional(),
  ignored: z.literal(true).optional().describe("Sveltos must leave the change alone, as under driftExclusions"),
  restores: fields.optional().describe("What must come back. By default what a rollout expects, else what was there"),
});

export type DriftInput = z.output<typeof drift>;
