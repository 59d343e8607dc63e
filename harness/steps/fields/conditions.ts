import { z } from "zod";
import { fieldPath, fields, labels, name, someClusters, text } from "./common.ts";

const clusters = someClusters;
const paths = z.array(fieldPath).min(1);

const objects = z.strictObject({
  id: name.optional().describe("Ends its claim's name. By default its number in the list"),
  clusters,
  apiVersion: text,
  kind: text,
  namespace: text.optional(),
  name: text.optional().describe("Without it, every object of the kind that has the labels"),
  labels: labels.optional(),
  fields: fields.optional(),
});

const present = objects.extend({
  count: z.int().min(1).optional().describe("Exactly this many. By default at least one"),
  absent: z.literal(true).optional(),
  show: paths.optional().describe("Fields whose values the receipt gives, whatever they are"),
  realNodesOnly: z.literal(true).optional().describe("The claim is left out where the node agent stands in"),
});

const trust = z.union([
  z.strictObject({ clusters, trusts: name.describe("A `makeAuthority` step, whose servers each node accepts") }),
  z.strictObject({ clusters, distrusts: name.describe("A `makeAuthority` step, whose servers each node refuses") }),
]);

const eventually = z.union([
  present.extend({
    changed: paths.optional().describe("Fields that must differ from what they were when the step began"),
    replaced: z.literal(true).optional().describe("None is an object that was there when the step began"),
    certificate: z
      .strictObject({ of: name, key: text })
      .optional()
      .describe("Its data is this CA's certificate under this key, and nothing else"),
  }),
  trust,
  z.strictObject({ clusters, lacksKeyOf: name.describe("A `makeAuthority` step, whose private key is not found") }),
]);

const throughout = z.union([
  present.extend({
    unchanged: z
      .union([z.literal(true), paths])
      .optional()
      .describe("The same objects by UID, with the same content, or the same values of these fields"),
  }),
  trust,
]);

export const conditions = {
  eventually: z.array(eventually).optional().describe("True when the step ends"),
  throughout: z.array(throughout).optional().describe("True at every moment of the step"),
  never: z.array(objects).optional().describe("Objects that exist, with these fields, at no moment of the step"),
};

export type ConditionInput = z.output<typeof eventually | typeof throughout | typeof objects>;
