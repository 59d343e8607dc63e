import { z } from "zod";
import { clusterNames, duration, fields, objectRef, text } from "../fields/common.ts";
import { interruption } from "../fields/outage.ts";
import { revisionChoice } from "../fields/revision.ts";
import { stepFields } from "../fields/step.ts";

const expectation = objectRef.extend({ fields: fields.optional() });

const BUDGET_FORM = "must be a number of clusters, or a percentage below 100%";

const gate = z.strictObject({
  soak: duration.optional().describe("How long each target must stay healthy without a break"),
  deadline: duration.optional().describe("By when each target must be healthy. By default the step's timeout"),
  failureBudget: z
    .union([z.int().min(0), z.string().regex(/^\d{1,2}%$/, BUDGET_FORM)], { error: BUDGET_FORM })
    .optional()
    .describe("How many targets may fail. A percentage is rounded down. By default 0"),
  pausesOn: z
    .strictObject({
      clusters: clusterNames.min(1),
      cause: text.describe("Words of the failure, as Kubernetes or Sveltos reports it"),
    })
    .optional()
    .describe("The scenario expects these targets to fail, and the rollout to pause"),
});

const countOfClusters = z.strictObject({
  count: z.int().min(1).describe("How many of the selected clusters get the revision, when Sveltos picks which"),
  failsWith: text.optional().describe("Words of the failure that keeps the others waiting"),
});

export const rolloutFields = stepFields.extend({
  ...revisionChoice,
  reaches: z
    .union([clusterNames, countOfClusters], {
      error: (issue) =>
        issue.input === undefined
          ? undefined
          : "must be a list of clusters, as [pilot], or a number of them, as {count: 1}",
    })
    .describe("The clusters whose deployed content changes. All others must stay untouched"),
  gate: gate.optional().describe("Later waves wait until this one's targets are healthy"),
  interruptedBy: interruption.optional(),
  workloads: z
    .int()
    .min(0)
    .optional()
    .describe("How many Deployments, DaemonSets and StatefulSets the profile deploys"),
  expect: z.array(expectation).optional().describe("Objects and fields on each cluster reached"),
});

export type GateInput = z.output<typeof gate>;
export type RolloutInput = z.output<typeof rolloutFields>;
