import { createPrivateKey, type KeyObject } from "node:crypto";
import { readText } from "../files/text.ts";
import { InputError } from "../util/errors.ts";
import { isCosignKey, openCosignKey } from "./cosign-key.ts";
import { MAKE_ONE, supported } from "./public-key.ts";

/** Reads a PEM private key. An encrypted one opens with FLEETPROOF_KEY_PASSWORD, or COSIGN_PASSWORD. */
export function readPrivateKey(file: string): KeyObject {
  const pem = readText(file);
  if (!pem.includes("PRIVATE KEY-----")) {
    const cause = pem.includes("PUBLIC KEY-----")
      ? "is a public key, and signing needs the private one"
      : `is not a PEM private key; ${MAKE_ONE}`;
    throw new InputError(cause, { file });
  }
  const passphrase = process.env.FLEETPROOF_KEY_PASSWORD ?? process.env.COSIGN_PASSWORD ?? "";
  let key: KeyObject;
  try {
    key = isCosignKey(pem) ? openCosignKey(pem, passphrase) : createPrivateKey({ key: pem, passphrase });
  } catch {
    const cause = pem.includes("ENCRYPTED")
      ? "is encrypted; set FLEETPROOF_KEY_PASSWORD to its password"
      : `is not a private key that can be read; ${MAKE_ONE}`;
    throw new InputError(cause, { file });
  }
  return supported(key, { file });
}
