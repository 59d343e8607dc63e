import { dirname, join } from "node:path";
import { objectsIn, textOf } from "../../util/json.ts";
import { LIMITS, SIGNATURE_FILE, textOfBytes } from "../layout.ts";
import { isPresent, readInside } from "../read/file.ts";
import { parseJsonObject } from "../read/json.ts";
import { unsound } from "../unsound.ts";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const MAX_SIGNATURES = 100;

/** A DSSE envelope, decoded. */
export interface Envelope {
  payload: Buffer;
  signatures: Buffer[];
}

export function envelopeFileOf(receiptFile: string): string {
  return join(dirname(receiptFile), SIGNATURE_FILE);
}

/** Undefined if there is no such file. */
export function readEnvelope(file: string): Envelope | undefined {
  if (!isPresent(file)) return undefined;
  const envelope = parseJsonObject(textOfBytes(readInside(file, LIMITS.signatureBytes)), { file });
  const signatures = objectsIn(envelope.signatures).map(({ sig }) => Buffer.from(textOf(sig) ?? "", "base64"));
  if (envelope.payloadType !== PAYLOAD_TYPE || typeof envelope.payload !== "string" || signatures.length === 0) {
    throw unsound("is not a signed DSSE envelope with an in-toto statement", { file });
  }
  if (signatures.length > MAX_SIGNATURES) {
    throw unsound(`has more signatures than the limit of ${MAX_SIGNATURES}`, { file });
  }
  return { payload: Buffer.from(envelope.payload, "base64"), signatures };
}

export function envelopeText({ payload, signatures }: Envelope): string {
  const envelope = {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString("base64"),
    // cosign skips a signature whose key id is not in its own form, and tries one that has none.
    signatures: signatures.map((signature) => ({ keyid: "", sig: signature.toString("base64") })),
  };
  return `${JSON.stringify(envelope, null, 2)}\n`;
}

/** What is signed: DSSE's pre-authentication encoding. */
export function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
