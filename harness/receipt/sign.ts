import { sign } from "node:crypto";
import writeAtomically from "write-file-atomic";
import { readRun } from "./read-run.ts";
import { attestationOf, isSignedBy } from "./signing/check.ts";
import { envelopeFileOf, envelopeText, signedBytes } from "./signing/envelope.ts";
import { readPrivateKey } from "./signing/private-key.ts";
import { fingerprintOf, hashFor } from "./signing/public-key.ts";
import { statementOf } from "./signing/statement.ts";

/** Verifies a receipt, then signs it, beside any who have signed it already. An unsound receipt is never signed. */
export function signReceipt(receiptFile: string, keyFile: string): { file: string; fingerprint: string } {
  const key = readPrivateKey(keyFile);
  const run = readRun(receiptFile);
  const file = envelopeFileOf(run.file);
  const envelope = attestationOf(run) ?? {
    payload: Buffer.from(JSON.stringify(statementOf(run.receipt, run.bytes))),
    signatures: [],
  };
  if (!isSignedBy(envelope, key)) {
    const signatures = [...envelope.signatures, sign(hashFor(key), signedBytes(envelope.payload), key)];
    writeAtomically.sync(file, envelopeText({ payload: envelope.payload, signatures }));
  }
  return { file, fingerprint: fingerprintOf(key) };
}
