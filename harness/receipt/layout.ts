import { digestOf } from "../util/digest.ts";

/** The files of a run's folder. The last two lie in the evidence folder. */
export const RECEIPT_FILE = "receipt.yaml";
export const SIGNATURE_FILE = "receipt.dsse.json";
export const EVIDENCE_FOLDER = "evidence";
export const PLAN_FILE = "plan.json";
export const RECORDS_FILE = "records.jsonl";

export const RECEIPT_API = "fleetproof/v1";

/** The digest of each evidence file, by its path inside the evidence folder. */
export type EvidenceDigests = ReadonlyMap<string, string>;

/** The digest of an evidence file, which a Windows checkout does not change. */
export function evidenceDigest(text: string): string {
  return digestOf(unixText(text));
}

/** With LF line ends and no byte order mark. */
export function unixText(text: string): string {
  const bare = text.replace(/^\uFEFF+/, "");
  // The look-behind keeps a long run of CRs from taking quadratic time.
  return bare.includes("\r") ? bare.replace(/(?<!\r)\r+\n/g, "\n") : bare;
}
