import type { KeyObject } from "node:crypto";
import { historyOf } from "../evidence/history.ts";
import { isSignedBy } from "../signing/dsse.ts";
import { fingerprintOf, readPublicKey } from "../signing/public-key.ts";
import type { Demand } from "./demands/demand.ts";
import { demandsOf } from "./policy.ts";
import type { Policy } from "./policy-file.ts";
import { receiptFileOf } from "./read/stored.ts";
import { notesOn, readRun } from "./read-run.ts";
import type { Receipt } from "./schema.ts";
import { type SignOff, signOffOf } from "./sign-off.ts";
import { attestationOf } from "./signing/check.ts";
import { JudgeDisagreesError, UnsoundError } from "./unsound.ts";

export type Verification = { file: string } & (Consistent | Inconsistent);

export interface Consistent {
  consistent: true;
  receipt: Receipt;
  /** Of each revision. */
  approvals: ({ revision: string } & SignOff)[];
  signature: Signature;
  /** What today's judge fails in an earlier judge's evidence, short of disagreeing. */
  notes: string[];
  /** These two are absent when no policy was given. The second has the demands that were missed, in words. */
  demands?: Demand[];
  policyMisses?: string[];
}

export interface Inconsistent {
  consistent: false;
  problems: string[];
  /** The evidence is intact, but today's judge finds that it contradicts a claim that passed. */
  judgeDisagrees: boolean;
}

export interface Signature {
  present: boolean;
  /** The fingerprints of the trusted keys that signed, and of the required ones that did not. */
  signedBy: string[];
  notSignedBy: string[];
  /** The values are as signed, but not the bytes. */
  reformatted: boolean;
}

/** Every key must have signed, and every policy be met. */
export interface Requirements {
  keys?: KeyObject[];
  policies?: Policy[];
  now?: number;
}

/** An empty path, as from an unset variable, is an error: it must not switch a requirement off. */
export async function readRequirements({
  key = [],
  policy = [],
}: {
  key?: string | string[];
  policy?: string | string[];
}): Promise<Requirements> {
  const keys = [key].flat().map(readPublicKey);
  const files = [policy].flat();
  return { keys, policies: files.length > 0 ? files.map((await import("./policy-file.ts")).readPolicy) : [] };
}

/** Judges a receipt again, then checks who signed it and whether it meets each policy. Throws only `InputError`. */
export function verifyReceipt(
  path: string,
  { keys = [], policies = [], now = Date.now() }: Requirements = {},
): Verification {
  const file = receiptFileOf(path);
  try {
    const run = readRun(file);
    const attestation = attestationOf(run);
    const hasSigned = (key: KeyObject): boolean => attestation !== undefined && isSignedBy(attestation, key);
    const required = [...keys, ...policies.flatMap(({ key }) => key ?? [])];
    const trusted = [...required, ...policies.flatMap(({ signers }) => signers?.keys ?? [])];
    const signature: Signature = {
      present: attestation !== undefined,
      signedBy: fingerprintsOf(trusted.filter(hasSigned)),
      notSignedBy: fingerprintsOf(required.filter((key) => !hasSigned(key))),
      reformatted: attestation?.sameBytes === false,
    };
    const history = historyOf(run.records);
    const approvals = run.plan.revisions.map(({ id }) => ({ revision: id, ...signOffOf(run.plan, history, id) }));
    const verification = {
      file,
      consistent: true,
      receipt: run.receipt,
      notes: notesOn(run),
      approvals,
      signature,
    } as const;
    if (policies.length === 0) return verification;
    const audit = { ...run, history, hasSigned, signerIsKnown: signature.signedBy.length > 0, now };
    const demands = policies.flatMap((policy) => demandsOf(policy, audit));
    const policyMisses = demands.flatMap(({ name, met, observed }) => (met ? [] : `${name}: ${observed}`));
    return { ...verification, demands, policyMisses };
  } catch (error) {
    if (!(error instanceof UnsoundError)) throw error;
    return { file, consistent: false, problems: error.problems, judgeDisagrees: error instanceof JudgeDisagreesError };
  }
}

/** Whether the verdict can be taken at its word: the receipt is consistent, and meets all that was required. */
export function isAccepted(verification: Verification): boolean {
  return (
    verification.consistent && verification.signature.notSignedBy.length === 0 && !verification.policyMisses?.length
  );
}

function fingerprintsOf(keys: KeyObject[]): string[] {
  return [...new Set(keys.map(fingerprintOf))];
}
