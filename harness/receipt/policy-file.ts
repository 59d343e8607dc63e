import type { KeyObject } from "node:crypto";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { readDocument } from "../files/documents.ts";
import { validate } from "../files/validate.ts";
import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { isPem, parsePublicKey, readPublicKey, repeatedKey } from "../signing/public-key.ts";
import { durationMs } from "../util/duration.ts";
import { InputError } from "../util/errors.ts";
import type { PathSegment } from "../util/field-path.ts";
import { counted } from "../util/words.ts";

const AN_AGE = "must be an age, such as 1h30m or 30d";
// A bare number lacks a unit, so it must not be told that it lacks quotes.
const age = z.preprocess(
  (given) => (typeof given === "number" ? String(given) : given),
  z
    .string(AN_AGE)
    .regex(/^(\d+(\.\d+)?(ms|s|m|h|d))+$/, { error: AN_AGE, abort: true })
    .refine((text) => durationMs(text) > 0, AN_AGE),
);

const keyList = z.strictObject({
  keys: z.array(z.string().min(1)).min(1).describe("Public keys: each a path from this file, or the PEM text"),
  count: z.int().min(1).optional().describe("How many of them. By default all"),
});

const A_VERSION = "must be a version such as v1.14.0, or a list of them";
const version = z.string().regex(/^v?\d+\.\d+\.\d+(-[\w.-]+)?$/, A_VERSION);
const provider = z.enum(PROVIDER_NAMES);

export const policySchema = z.strictObject({
  apiVersion: z.literal("fleetproof/v1").optional(),
  kind: z.literal("Policy").optional(),
  key: z
    .string()
    .min(1)
    .optional()
    .describe("The public key that must have signed: a path from this file, or the PEM text"),
  signers: keyList.optional().describe("The keys that must have signed the receipt"),
  approvals: keyList.optional().describe("The keys that must have signed an approval of each revision"),
  independentApprover: z
    .boolean()
    .optional()
    .describe("Of each revision's `approvals`, one must be by a key that has not signed the receipt"),
  claims: z.array(z.string().min(1)).min(1).optional().describe("The ids of claims that must be there, and pass"),
  scenarioDigest: z
    .string()
    .regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits")
    .optional()
    .describe("The receipt's scenario.digest"),
  provider: z
    .union([provider, z.array(provider).min(1)], {
      error: `must be one of ${PROVIDER_NAMES.join(", ")}, or a list of them`,
    })
    .optional()
    .describe("Where the clusters must have come from"),
  sveltosVersion: z
    .union([version, z.array(version).min(1)], { error: A_VERSION })
    .optional()
    .describe("No other version may have run"),
  noSubstitutions: z
    .boolean()
    .optional()
    .describe("No image, chart or program may have run in place of the one that was named"),
  nothingDestroyed: z
    .boolean()
    .optional()
    .describe("Nothing that Sveltos deployed, or that holds data, may have been deleted"),
  noStandIns: z.boolean().optional().describe("Every component must be real"),
  maxAge: age.optional().describe("Since the run began"),
  minJudge: z.int().min(1).optional().describe("The least version of the judge that wrote the receipt"),
});

/** So many of these keys, which are all different. */
export type KeyList = { keys: KeyObject[]; count: number };

/** What an auditor requires of a receipt, beyond its being sound. */
export type Policy = Omit<z.output<typeof policySchema>, "apiVersion" | "kind" | "key" | "signers" | "approvals"> & {
  key?: KeyObject;
  signers?: KeyList;
  approvals?: KeyList;
};

/** Throws `InputError`. A misspelt or empty policy would let everything through, so both are refused. */
export function readPolicy(file: string): Policy {
  const document = readDocument(file);
  const { apiVersion: _version, kind: _kind, ...rules } = validate(policySchema, document);
  if (!Object.values(rules).some(Boolean)) {
    const fields = Object.keys(policySchema.shape).filter((field) => field !== "apiVersion" && field !== "kind");
    throw new InputError(`requires nothing; a policy has ${fields.join(", ")}`, { file });
  }
  const refusal = (at: PathSegment[], cause: string): InputError =>
    new InputError(`${at[0]}: ${cause}`, document.placeOf(at));
  if (rules.independentApprover && !rules.approvals)
    throw refusal(["independentApprover"], "it needs `approvals`, to say whose keys you trust");

  const readKey = (given: string, at: PathSegment[]): KeyObject =>
    isPem(given) ? parsePublicKey(given, document.placeOf(at)) : readPublicKey(resolve(dirname(file), given));
  const readList = (field: "signers" | "approvals"): KeyList | undefined => {
    const list = rules[field];
    if (!list) return undefined;
    const keys = list.keys.map((given, index) => readKey(given, [field, "keys", index]));
    const { count = keys.length } = list;
    const repeated = repeatedKey(keys);
    if (repeated)
      throw refusal(
        [field, "keys", repeated.again],
        `keys ${repeated.first + 1} and ${repeated.again + 1} are the same key, so one holder would count as two`,
      );
    if (count > keys.length)
      throw refusal([field, "count"], `${count} signatures cannot come from ${counted(keys.length, "key")}`);
    return { keys, count };
  };
  const key = rules.key === undefined ? undefined : readKey(rules.key, ["key"]);
  return { ...rules, key, signers: readList("signers"), approvals: readList("approvals") };
}
