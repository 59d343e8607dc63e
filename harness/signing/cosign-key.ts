import { createPrivateKey, type KeyObject, scryptSync } from "node:crypto";
import { xsalsa20poly1305 } from "@noble/ciphers/salsa";

const COSIGN_PEM = /-----BEGIN ENCRYPTED (?:SIGSTORE|COSIGN) PRIVATE KEY-----([^-]*)-----END/;

type EncryptedKey = {
  kdf: { params: { N: number; r: number; p: number }; salt: string };
  cipher: { nonce: string };
  ciphertext: string;
};

export function isCosignKey(pem: string): boolean {
  return COSIGN_PEM.test(pem);
}

/** Opens what `cosign generate-key-pair` writes: PKCS #8 in a NaCl secret box, under a key from scrypt. */
export function openCosignKey(pem: string, password: string): KeyObject {
  const bytes = (base64 = ""): Buffer => Buffer.from(base64, "base64");
  const { kdf, cipher, ciphertext } = JSON.parse(bytes(COSIGN_PEM.exec(pem)?.[1]).toString()) as EncryptedKey;
  const { N, r, p } = kdf.params;
  const secret = scryptSync(password, bytes(kdf.salt), 32, { N, r, p, maxmem: 256 * 1024 * 1024 });
  const der = xsalsa20poly1305(secret, bytes(cipher.nonce)).decrypt(bytes(ciphertext));
  return createPrivateKey({ key: Buffer.from(der), format: "der", type: "pkcs8" });
}
