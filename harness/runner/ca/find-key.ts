import { createPrivateKey } from "node:crypto";
import { gunzipSync } from "node:zlib";

/** Base64 in a Secret, of Helm's base64, of gzip, of a manifest's base64, of PEM. */
const DEEPEST = 6;
const BASE64_RUN = /[A-Za-z0-9+/]{40,}/g;
const LINE_BREAKS = /(?:\\+[rn]|[\r\n])[ \t]*/g;

/** Whether bytes hold a private key's secret number, under any layers of base64 and gzip. */
export function holdsKey(bytes: Buffer, pem: string): boolean {
  const secret = Buffer.from(createPrivateKey(pem).export({ format: "jwk" }).d ?? "", "base64url");
  const search = (layer: Buffer, depth: number): boolean =>
    layer.includes(secret) || (depth < DEEPEST && layersUnder(layer).some((next) => search(next, depth + 1)));
  return search(bytes, 0);
}

function layersUnder(layer: Buffer): Buffer[] {
  if (layer[0] === 0x1f && layer[1] === 0x8b) {
    try {
      return [gunzipSync(layer)];
    } catch {
      return [];
    }
  }
  const runs = layer.toString("latin1").replaceAll(LINE_BREAKS, "").match(BASE64_RUN) ?? [];
  // Joining lines may have put other letters in front of the encoded text.
  return runs.flatMap((run) => [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), "base64")));
}
