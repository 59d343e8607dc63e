import { dirname, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../util/errors.ts";
import { formatPath, type PathSegment } from "../util/field-path.ts";
import type { Policy } from "./policy.ts";
import { readGivenFile } from "./read/given.ts";
import { type ParsedYaml, parsePlainYaml } from "./read/yaml.ts";
import { parsePublicKey, readPublicKey } from "./signing/public-key.ts";
import { UnsoundError } from "./unsound.ts";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };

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
  maxAge: z
    .string({ error: "must be an age, such as 90m, 12h or 30d" })
    .regex(/^[1-9]\d{0,5}[mhd]$/, "must be an age, such as 90m, 12h or 30d")
    .optional()
    .describe("Since the run began"),
});

const RULES = "key, claims, scenarioDigest, noStandIns and maxAge";

/** Throws `InputError`. A misspelt or empty policy would let everything through, so both are refused. */
export function readPolicy(file: string): Policy {
  const { value, lineOf } = parse(file);
  const { data, error } = policySchema.safeParse(value);
  if (!data) {
    const [issue] = error.issues;
    const unknown = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
    const path = [...(issue?.path ?? []), ...unknown] as PathSegment[];
    const cause = unknown.length > 0 ? `unknown field; a policy has ${RULES}` : issue?.message;
    throw new InputError(`${formatPath(path) || "the policy"}: ${cause}`, { file, line: lineOf(path) });
  }
  const { key, claims, scenarioDigest, noStandIns, maxAge } = data;
  if (![key, claims, scenarioDigest, noStandIns, maxAge].some(Boolean)) {
    throw new InputError(`requires nothing; a policy has ${RULES}`, { file });
  }
  const readKey = (given: string): Policy["key"] =>
    given.includes("-----BEGIN") ? parsePublicKey(given, file) : readPublicKey(resolve(dirname(file), given));
  return {
    key: key === undefined ? undefined : readKey(key),
    claims,
    scenarioDigest,
    noStandIns,
    maxAge:
      maxAge === undefined
        ? undefined
        : { text: maxAge, ms: Number.parseInt(maxAge, 10) * (UNIT_MS[maxAge.slice(-1)] ?? 0) },
  };
}

function parse(file: string): ParsedYaml {
  try {
    return parsePlainYaml(readGivenFile(file), file);
  } catch (error) {
    throw error instanceof UnsoundError ? new InputError(error.message) : error;
  }
}
