import type { KeyObject } from "node:crypto";
import { policyMisses } from "./policy.ts";
import type { Policy } from "./policy-file.ts";
import { receiptFileOf } from "./read/stored.ts";
import { notesOn, readRun } from "./read-run.ts";
import type { Receipt } from "./schema.ts";
import { type Attestation, attestationOf, isSignedBy } from "./signing/check.ts";
import { fingerprintOf, readPublicKey } from "./signing/public-key.ts";
import { JudgeDisagreesError, UnsoundError } from "./unsound.ts";

export type Verification = { file: string } & (Consistent | Inconsistent);

export interface Consistent {
  consistent: true;
  receipt: Receipt;
  signature: Signature;
  /** What today's judge fails in an earlier judge's evidence, short of disagreeing. */
  notes: string[];
  /** Absent when no policy was given. */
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
  /** The fingerprints of the required keys that signed, and of those that did not. */
  signedBy: string[];
  notSignedBy: string[];
  /** The values are as signed, but not the bytes. */
  reformatted: boolean;
}

export interface Requirements {
  key?: KeyObject;
  policy?: Policy;
  now?: number;
}

/** An empty path, as from an unset variable, is an error: it must not switch a requirement off. */
export async function readRequirements({ key, policy }: { key?: string; policy?: string }): Promise<Requirements> {
  return {
    key: key === undefined ? undefined : readPublicKey(key),
    policy: policy === undefined ? undefined : (await import("./policy-file.ts")).readPolicy(policy),
  };
}

/** Judges a receipt again, then checks who signed it and whether it meets a policy. Throws only `InputError`. */
export function verifyReceipt(path: string, { key, policy, now = Date.now() }: Requirements = {}): Verification {
  const file = receiptFileOf(path);
  try {
    const run = readRun(file);
    const signature = signatureOf(
      attestationOf(run),
      [key, policy?.key].filter((one) => one !== undefined),
    );
    const misses = policy && policyMisses(run.receipt, policy, now);
    if (policy?.key && signature.notSignedBy.includes(fingerprintOf(policy.key)))
      misses?.push("key: it has not signed this receipt");
    return { file, consistent: true, receipt: run.receipt, notes: notesOn(run), signature, policyMisses: misses };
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

function signatureOf(attestation: Attestation | undefined, keys: KeyObject[]): Signature {
  const signed = new Map(
    keys.map((key) => [fingerprintOf(key), attestation !== undefined && isSignedBy(attestation, key)]),
  );
  return {
    present: attestation !== undefined,
    signedBy: [...signed.keys()].filter((key) => signed.get(key)),
    notSignedBy: [...signed.keys()].filter((key) => !signed.get(key)),
    reformatted: attestation?.sameBytes === false,
  };
}
