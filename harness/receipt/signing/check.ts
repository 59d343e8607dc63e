import type { Envelope } from "../../signing/dsse.ts";
import { sameJson } from "../../util/json.ts";
import { parseJsonObject } from "../read/json.ts";
import type { Run } from "../read-run.ts";
import { unsound } from "../unsound.ts";
import { envelopeFileOf, readEnvelope } from "./envelope.ts";
import { statementOf } from "./statement.ts";

export interface Attestation extends Envelope {
  /** False when the receipt has the signed values, in other bytes. */
  sameBytes: boolean;
}

/** The envelope beside a receipt, if there is one. It must speak of this receipt, whoever signed it. */
export function attestationOf(run: Run): Attestation | undefined {
  const file = envelopeFileOf(run.file);
  const envelope = readEnvelope(file);
  if (!envelope) return undefined;
  const { subject, ...rest } = parseJsonObject(envelope.payload.toString("utf8"), { file });
  const { subject: dueSubject, ...due } = statementOf(run.receipt, run.bytes);
  if (!sameJson(rest, due)) {
    throw unsound("signs other values than this receipt has: one of the two was changed after signing", { file });
  }
  return { ...envelope, sameBytes: sameJson(subject, dueSubject) };
}
