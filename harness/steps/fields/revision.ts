import { z } from "zod";
import { SUBDOMAIN } from "../../kube/objects.ts";
import { POLICY_CHECKS } from "../../plan/plan.ts";
import { fieldPath, fields, localSources, name, text } from "./common.ts";

/** A file's record is named after its profile, as `<namespace>.<name>` if that has a namespace. */
const recordName = z.string().regex(SUBDOMAIN, 'must be lower-case letters, digits, "-" and "."');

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

const signed = z.strictObject({
  keys: z
    .record(name, text)
    .refine((keys) => Object.keys(keys).length > 0, "must name an approver")
    .describe("Each approver's public key, by name: a path from this file, or the PEM text"),
  count: z.int().min(1).optional().describe("How many of them must approve. By default all"),
});

export const approval = z.strictObject({
  by: text.optional().describe("Declared, not authenticated"),
  signed: signed
    .optional()
    .describe("In place of `by`: nothing is published until these have run `fleetproof approve`"),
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

export const proposedBy = text.optional().describe("Who asked for the change. Declared, not authenticated");

/** Which revision a step rolls out, and who approved it. */
export const revisionChoice = {
  file: text.optional().describe("A profile, and any objects that it refers to"),
  profile: text.optional().describe("Which profile, when the file holds several"),
  record: recordName.optional().describe("One of `records`, in place of a file"),
  change: name.optional().describe("One of `changes`, made to the record's latest revision"),
  from: recordName.optional().describe("The record from which the change is promoted"),
  revision: z.int().min(1).optional().describe("Returns the record to this earlier revision"),
  ...edit.shape,
  sources: localSources,
  changesOnly: z.array(fieldPath).min(1).optional().describe("Each of these paths changes, and no other"),
  proposedBy,
  approval,
};

export type ApprovalInput = z.output<typeof approval>;
export type Edit = z.output<typeof edit>;

export type RecordInput = z.output<typeof record>;
export type RevisionChoice = z.output<z.ZodObject<typeof revisionChoice>>;
