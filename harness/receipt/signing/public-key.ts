import { createPublicKey, type KeyObject } from "node:crypto";
import { readText } from "../../files/text.ts";
import { digestOf } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";

export const MAKE_ONE = "make a pair with `cosign generate-key-pair`, or as docs/receipts.md shows with openssl";

export function readPublicKey(file: string): KeyObject {
  return parsePublicKey(readText(file), file);
}

export function parsePublicKey(pem: string, file: string): KeyObject {
  if (pem.includes("PRIVATE KEY-----")) throw new InputError("is a private key; verify with its public key", { file });
  let key: KeyObject;
  try {
    key = createPublicKey(pem);
  } catch {
    throw new InputError("is not a PEM public key", { file });
  }
  return supported(key, file);
}

/** The sha256 of the public key's DER form. */
export function fingerprintOf(key: KeyObject): string {
  return digestOf((key.type === "private" ? createPublicKey(key) : key).export({ type: "spki", format: "der" }));
}

/** Ed25519 hashes for itself. */
export function hashFor(key: KeyObject): string | null {
  return key.asymmetricKeyType === "ed25519" ? null : "sha256";
}

export function supported(key: KeyObject, file: string): KeyObject {
  const { namedCurve, modulusLength = 0 } = key.asymmetricKeyDetails ?? {};
  const type = key.asymmetricKeyType;
  if (namedCurve === "prime256v1" || type === "ed25519" || (type === "rsa" && modulusLength >= 2048)) return key;
  throw new InputError(`is not an ECDSA P-256, Ed25519 or RSA (2048 bits or more) key; ${MAKE_ONE}`, { file });
}
