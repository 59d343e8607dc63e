import { type KeyObject, sign, verify } from "node:crypto";
import { isJsonObject, type Json, objectsIn, textOf } from "../util/json.ts";

const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const MAX_SIGNATURES = 100;

export const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";

/** A DSSE envelope around an in-toto statement, decoded. */
export interface Envelope {
  payload: Buffer;
  signatures: Buffer[];
}

export type EnvelopeJson = { payloadType: string; payload: string; signatures: { keyid: string; sig: string }[] };

/** Nobody vouches for `json`. */
export function decodeEnvelope(json: Json | undefined): Envelope | { problem: string } {
  const { payloadType, payload, signatures: given } = isJsonObject(json) ? json : {};
  const signatures = objectsIn(given).map(({ sig }) => Buffer.from(textOf(sig) ?? "", "base64"));
  if (payloadType !== PAYLOAD_TYPE || typeof payload !== "string" || signatures.length === 0)
    return { problem: "is not a signed DSSE envelope with an in-toto statement" };
  if (signatures.length > MAX_SIGNATURES) return { problem: `has more signatures than the limit of ${MAX_SIGNATURES}` };
  return { payload: Buffer.from(payload, "base64"), signatures };
}

export function encodeEnvelope({ payload, signatures }: Envelope): EnvelopeJson {
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString("base64"),
    // cosign skips a signature whose key id is not in its own form, and tries one that has none.
    signatures: signatures.map((signature) => ({ keyid: "", sig: signature.toString("base64") })),
  };
}

export function envelopeText(envelope: Envelope): string {
  return `${JSON.stringify(encodeEnvelope(envelope), null, 2)}\n`;
}

export function unsignedEnvelope(statement: Json): Envelope {
  return { payload: Buffer.from(JSON.stringify(statement)), signatures: [] };
}

/** With this key's signature beside those that it has. */
export function signEnvelope({ payload, signatures }: Envelope, key: KeyObject): Envelope {
  return { payload, signatures: [...signatures, sign(hashFor(key), signedBytes(payload), key)] };
}

export function isSignedBy({ payload, signatures }: Envelope, key: KeyObject): boolean {
  const bytes = signedBytes(payload);
  return signatures.some((signature) => verify(hashFor(key), bytes, key, signature));
}

/** A digest as in-toto writes it. */
export function digestSet(digest: string): { sha256: string } {
  return { sha256: digest.replace(/^sha256:/, "") };
}

/** What is signed: DSSE's pre-authentication encoding. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** Ed25519 hashes for itself. */
function hashFor(key: KeyObject): string | null {
  return key.asymmetricKeyType === "ed25519" ? null : "sha256";
}
