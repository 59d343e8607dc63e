import { dirname, join } from "node:path";
import { decodeEnvelope, type Envelope } from "../../signing/dsse.ts";
import { LIMITS, SIGNATURE_FILE, textOfBytes } from "../layout.ts";
import { isPresent, readInside } from "../read/file.ts";
import { parseJsonObject } from "../read/json.ts";
import { unsound } from "../unsound.ts";

export function envelopeFileOf(receiptFile: string): string {
  return join(dirname(receiptFile), SIGNATURE_FILE);
}

/** Undefined if there is no such file. */
export function readEnvelope(file: string): Envelope | undefined {
  if (!isPresent(file)) return undefined;
  const envelope = decodeEnvelope(parseJsonObject(textOfBytes(readInside(file, LIMITS.signatureBytes)), { file }));
  if ("problem" in envelope) throw unsound(envelope.problem, { file });
  return envelope;
}
