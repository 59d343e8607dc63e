import { z } from "zod";
import { COMPLIANCE } from "../../plan/step.ts";
import { clusterNames, duration, labels, name, objectRef, someClusters, text } from "./common.ts";
import { conditions } from "./conditions.ts";

/** What every step may have. */
export const stepFields = z.strictObject({
  name: name.optional().describe("Leads its claims' ids. By default <kind>-<index>"),
  timeout: duration.optional(),
  ...conditions,
  mayRecreate: z
    .array(z.union([objectRef, z.strictObject({ namespace: text, release: text })]))
    .min(1)
    .optional()
    .describe("Objects, and Helm releases with all their objects, that may be deleted and made again"),
  for: duration.optional().describe("How long to watch at the least. Never less than Sveltos's own timers"),
  since: name.optional().describe("An earlier step, at whose start `throughout` and `never` begin"),
});

export const labelChange = z.strictObject({
  clusters: someClusters,
  set: labels.optional(),
  remove: z.array(labels.keyType).optional().describe("Label keys"),
});

const compliance = z.strictObject({
  clusters: someClusters,
  record: text.describe("By default a record has its profile's name"),
  is: z.enum(COMPLIANCE),
  because: text.optional().describe("Words of the reason, as Kubernetes or Sveltos gives it"),
});

/** For a step whose outcome on each cluster is worked out from what it writes. */
export const changeFields = stepFields.extend({
  reaches: clusterNames.optional().describe("The clusters whose deployed content changes. By default worked out"),
  labelled: z.array(labelChange).optional().describe("Labels that a classifier sets or removes"),
  compliance: z.array(compliance).optional().describe("How clusters stand with records that they should hold"),
});

export type StepInput = z.output<typeof stepFields>;
export type ChangeInput = z.output<typeof changeFields>;
export type LabelChangeInput = z.output<typeof labelChange>;
