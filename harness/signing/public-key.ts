import { createPublicKey, type KeyObject } from "node:crypto";
import { readText } from "../files/text.ts";
import { digestOf } from "../util/digest.ts";
import { InputError, type Place } from "../util/errors.ts";

export const MAKE_ONE = "make a pair with `cosign generate-key-pair`, or as docs/auditors.md shows with openssl";

export function readPublicKey(file: string): KeyObject {
  return parsePublicKey(readText(file), { file });
}

/** Where a scenario or a policy takes a key, it takes a path or the key's own text. */
export function isPem(given: string): boolean {
  return given.includes("-----BEGIN");
}

export function parsePublicKey(pem: string, place: Place): KeyObject {
  if (pem.includes("PRIVATE KEY-----")) throw new InputError("is a private key; verify with its public key", place);
  // Node would read the first, and drop the rest.
  if (pem.split(/-----BEGIN [A-Z ]*PUBLIC KEY-----/).length > 2)
    throw new InputError("holds several public keys; give each by itself", place);
  let key: KeyObject;
  try {
    key = createPublicKey(pem);
  } catch {
    throw new InputError("is not a PEM public key", place);
  }
  return supported(key, place);
}

/** The sha256 of the public key's DER form. It is the same however the key was written. */
export function fingerprintOf(key: KeyObject): string {
  return digestOf(derOf(key));
}

/** As a plan stores it. */
export function encodePublicKey(key: KeyObject): string {
  return derOf(key).toString("base64");
}

export function decodePublicKey(stored: string): KeyObject {
  return createPublicKey({ key: Buffer.from(stored, "base64"), type: "spki", format: "der" });
}

/** The places of the first key that a list has twice. Its holder would otherwise count as two. */
export function repeatedKey(keys: KeyObject[]): { first: number; again: number } | undefined {
  const fingerprints = keys.map(fingerprintOf);
  return fingerprints
    .map((fingerprint, again) => ({ first: fingerprints.indexOf(fingerprint), again }))
    .find(({ first, again }) => first < again);
}

export function supported(key: KeyObject, place: Place): KeyObject {
  const { namedCurve, modulusLength = 0 } = key.asymmetricKeyDetails ?? {};
  const type = key.asymmetricKeyType;
  if (namedCurve === "prime256v1" || type === "ed25519" || (type === "rsa" && modulusLength >= 2048)) return key;
  throw new InputError(`is not an ECDSA P-256, Ed25519 or RSA (2048 bits or more) key; ${MAKE_ONE}`, place);
}

/** By way of a JWK, which forgets whether a point was compressed, or a curve spelt out. */
function derOf(key: KeyObject): Buffer {
  const jwk = (key.type === "private" ? createPublicKey(key) : key).export({ format: "jwk" });
  return createPublicKey({ key: jwk, format: "jwk" }).export({ type: "spki", format: "der" });
}
