import type { KeyObject } from "node:crypto";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { readDocument } from "../files/documents.ts";
import { validate } from "../files/validate.ts";
import { durationMs } from "../util/duration.ts";
import { InputError } from "../util/errors.ts";
import { parsePublicKey, readPublicKey } from "./signing/public-key.ts";

const AN_AGE = "must be an age, such as 1h30m or 30d";
// A bare number lacks a unit, so it must not be told that it lacks quotes.
const age = z.preprocess(
  (given) => (typeof given === "number" ? String(given) : given),
  z
    .string(AN_AGE)
    .regex(/^(\d+(\.\d+)?(ms|s|m|h|d))+$/, { error: AN_AGE, abort: true })
    .refine((text) => durationMs(text) > 0, AN_AGE),
);

export const policySchema = z.strictObject({
  apiVersion: z.literal("fleetproof/v1").optional(),
  kind: z.literal("Policy").optional(),
  key: z
    .string()
    .min(1)
    .optional()
    .describe("The public key that must have signed: a path from this file, or the PEM text"),
  claims: z.array(z.string().min(1)).min(1).optional().describe("The ids of claims that must be there, and pass"),
  scenarioDigest: z
    .string()
    .regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits")
    .optional()
    .describe("The receipt's scenario.digest"),
  noStandIns: z.boolean().optional().describe("Every component must be real"),
  maxAge: age.optional().describe("Since the run began"),
  minJudge: z.int().min(1).optional().describe("The least version of the judge that wrote the receipt"),
});

/** What an auditor requires of a receipt, beyond its being sound. */
export type Policy = Omit<z.output<typeof policySchema>, "apiVersion" | "kind" | "key"> & { key?: KeyObject };

/** Throws `InputError`. A misspelt or empty policy would let everything through, so both are refused. */
export function readPolicy(file: string): Policy {
  const { apiVersion: _version, kind: _kind, ...rules } = validate(policySchema, readDocument(file));
  if (!Object.values(rules).some(Boolean)) {
    throw new InputError(
      "requires nothing; a policy has key, claims, scenarioDigest, noStandIns, maxAge and minJudge",
      { file },
    );
  }
  const readKey = (given: string): Policy["key"] =>
    given.includes("-----BEGIN") ? parsePublicKey(given, file) : readPublicKey(resolve(dirname(file), given));
  return { ...rules, key: rules.key === undefined ? undefined : readKey(rules.key) };
}
