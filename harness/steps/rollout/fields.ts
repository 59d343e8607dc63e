import { z } from "zod";
import { POLICY_CHECKS } from "../../plan/plan.ts";
import { clusterNames, duration, fieldPath, fields, name, objectRef, stepBasics, text } from "../fields/common.ts";

/** Departures from a profile. */
export const edit = z.strictObject({
  set: fields.optional().describe("Fields of the profile to set"),
  remove: z.array(fieldPath).optional().describe("Fields of the profile to remove"),
  values: fields.optional().describe("Helm values to set, by path"),
  release: text.optional().describe("Whose values, when the profile has several charts"),
});

export const record = z.strictObject({
  name,
  base: text.describe("A file with a profile, and any objects that it refers to"),
  profile: text.optional().describe("Which profile, when the base holds several"),
  variant: edit.optional().describe("How this record departs from its base"),
});

export const approval = z.strictObject({
  by: text.describe("Declared, not authenticated"),
  reason: text.optional(),
  digest: z
    .string()
    .regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits, as `fleetproof plan` prints it")
    .optional(),
  waive: z
    .array(z.enum(POLICY_CHECKS).exclude(["schema-valid"]))
    .optional()
    .describe("Policy checks that may fail"),
});

export const expectation = objectRef.extend({ fields: fields.optional() });

/** Which revision a step rolls out, and who approved it. */
export const revisionChoice = {
  file: text.optional().describe("A profile, and any objects that it refers to"),
  profile: text.optional().describe("Which profile, when the file holds several"),
  record: name.optional().describe("One of `records`, in place of a file"),
  change: name.optional().describe("One of `changes`, made to the record's latest revision"),
  from: name.optional().describe("The record from which the change is promoted"),
  revision: z.int().min(1).optional().describe("Returns the record to this earlier revision"),
  ...edit.shape,
  changesOnly: z.array(fieldPath).min(1).optional().describe("Each of these paths changes, and no other"),
  approval,
};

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

const someClusters = z.strictObject({
  count: z.int().min(1).describe("How many of the selected clusters get the revision, when Sveltos picks which"),
  failsWith: text.optional().describe("Words of the failure that keeps the others waiting"),
});

export const rollout = z.strictObject({
  ...stepBasics,
  ...revisionChoice,
  reaches: z
    .union([clusterNames, someClusters], {
      error: (issue) =>
        issue.input === undefined
          ? undefined
          : "must be a list of clusters, as [pilot], or a number of them, as {count: 1}",
    })
    .describe("The clusters whose deployed content changes. All others must stay untouched"),
  gate: gate.optional().describe("Later waves wait until this one's targets are healthy"),
  workloads: z
    .int()
    .min(0)
    .optional()
    .describe("How many Deployments, DaemonSets and StatefulSets the profile deploys"),
  expect: z.array(expectation).optional().describe("Objects and fields on each cluster reached"),
});

export type Edit = z.output<typeof edit>;
export type RecordInput = z.output<typeof record>;
export type GateInput = z.output<typeof gate>;
export type RolloutInput = z.output<typeof rollout>;
export type RevisionChoice = Pick<RolloutInput, keyof typeof revisionChoice>;
