import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { digestOf } from "../util/digest.ts";
import { MIB } from "../util/words.ts";

/** The files of a run's directory. The last two lie in the evidence directory. */
export const RECEIPT_FILE = "receipt.yaml";
export const SIGNATURE_FILE = "receipt.dsse.json";
export const EVIDENCE_DIRECTORY = "evidence";
export const PLAN_FILE = "plan.json";
export const RECORDS_FILE = "records.jsonl";

export const RECEIPT_API = "fleetproof/v1";

/** The digest of each evidence file, by its path inside the evidence directory. */
export type EvidenceDigests = ReadonlyMap<string, string>;

/** The digest of an evidence file, which a Windows checkout does not change. */
export function evidenceDigest(text: string): string {
  return digestOf(textOfBytes(Buffer.from(text)));
}

/** The text of a file, with LF line ends, however it was saved: PowerShell writes UTF-16. */
export function textOfBytes(bytes: Uint8Array): string {
  // Released digests leave out every leading byte order mark, and the decoder drops only the first.
  const text = legacyHookDecode(bytes, "utf-8").replace(/^\uFEFF+/, "");
  // The look-behind keeps a long run of CRs from taking quadratic time.
  return text.includes("\r") ? text.replace(/(?<!\r)\r+\n/g, "\n") : text;
}

/** Past these, a reader refuses. `docs/receipts.md` states them. */
export const LIMITS = {
  receiptBytes: 16 * MIB,
  yamlTokens: 1_000_000,
  planBytes: 64 * MIB,
  /** All evidence files together. */
  evidenceBytes: 256 * MIB,
  evidenceFiles: 10_000,
  records: 1_000_000,
  recordBytes: 4 * MIB,
  signatureBytes: 8 * MIB,
  depth: 100,
} as const;
