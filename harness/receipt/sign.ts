import writeAtomically from "write-file-atomic";
import { envelopeText, isSignedBy, signEnvelope, unsignedEnvelope } from "../signing/dsse.ts";
import { readPrivateKey } from "../signing/private-key.ts";
import { fingerprintOf } from "../signing/public-key.ts";
import { readRun } from "./read-run.ts";
import { attestationOf } from "./signing/check.ts";
import { envelopeFileOf } from "./signing/envelope.ts";
import { statementOf } from "./signing/statement.ts";

export interface Signed {
  file: string;
  /** Of the last key. */
  fingerprint: string;
  fingerprints: string[];
}

/** Verifies a receipt, then signs it, beside any who have signed it already. An unsound receipt is never signed. */
export function signReceipt(receiptFile: string, keyFiles: string | string[]): Signed {
  const keys = [keyFiles].flat().map(readPrivateKey);
  const run = readRun(receiptFile);
  const file = envelopeFileOf(run.file);
  const before = attestationOf(run) ?? unsignedEnvelope(statementOf(run.receipt, run.bytes));
  const after = keys.reduce(
    (envelope, key) => (isSignedBy(envelope, key) ? envelope : signEnvelope(envelope, key)),
    before,
  );
  if (after !== before) writeAtomically.sync(file, envelopeText(after));
  const fingerprints = keys.map(fingerprintOf);
  return { file, fingerprint: fingerprints.at(-1) ?? "", fingerprints: [...new Set(fingerprints)] };
}
