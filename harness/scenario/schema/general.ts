import { z } from "zod";
import { cluster } from "../../steps/fields/cluster.ts";
import {
  clusterNames,
  duration,
  fieldPath,
  fields,
  json,
  labels,
  name,
  objectRef,
  stepBasics,
  text,
} from "../../steps/fields/common.ts";
import { conditions } from "../../steps/fields/conditions.ts";
import { COMPLIANCE } from "../plan-general.ts";

const clusters = clusterNames.min(1);

const labelChange = {
  clusters,
  set: labels.optional(),
  remove: z.array(labels.keyType).optional().describe("Label keys"),
};

const compliance = z.strictObject({
  clusters,
  record: text.describe("By default a record has its profile's name"),
  is: z.enum(COMPLIANCE),
  because: text.optional().describe("Words of the reason, as Kubernetes or Sveltos gives it"),
});

/** What any general step may expect. */
const outcome = z.strictObject({
  ...stepBasics,
  reaches: clusterNames.optional().describe("The clusters whose deployed content changes. By default worked out"),
  labelled: z.array(z.strictObject(labelChange)).optional().describe("Labels that a classifier sets or removes"),
  compliance: z.array(compliance).optional().describe("How clusters stand with records that they should hold"),
  ...conditions,
  for: duration.optional().describe("How long to watch at the least. Never less than Sveltos's own timers"),
  since: name.optional().describe("An earlier step, at whose start `throughout` and `never` begin"),
});

const place = z.strictObject({ namespace: name, name: text });

export const generalSteps = {
  apply: outcome.extend({
    clusters,
    file: text.optional(),
    objects: z.array(json).min(1).optional().describe("Kubernetes objects, in place of a file"),
  }),
  patch: outcome.extend({ clusters, target: objectRef, set: fields.optional(), remove: z.array(fieldPath).optional() }),
  delete: outcome.extend({ clusters, target: objectRef }),
  label: outcome.extend(labelChange),
  addCluster: outcome.extend({ clusters: z.array(cluster).min(1) }),
  removeCluster: outcome.extend({ clusters }),
  makeAuthority: outcome.extend({
    clusters,
    secret: place.optional().describe("Gets ca.crt, tls.crt and tls.key"),
    configMap: place.optional().describe("Gets ca.crt alone"),
  }),
  expect: outcome.omit({ reaches: true }),
};

export type OutcomeInput = z.output<typeof outcome>;
export type LabelChangeInput = NonNullable<OutcomeInput["labelled"]>[number];
export type GeneralInput<Kind extends keyof typeof generalSteps> = z.output<(typeof generalSteps)[Kind]>;
