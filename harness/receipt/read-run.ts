import { dirname, join } from "node:path";
import { type EvidenceRecord, JUDGE_VERSION } from "../evidence/entries.ts";
import type { Plan } from "../plan/plan.ts";
import { messageOf } from "../util/errors.ts";
import { checkCoherence } from "./coherence.ts";
import { compareFiles, compareReceipts } from "./compare.ts";
import { deriveReceipt } from "./derive.ts";
import { EVIDENCE_FOLDER, RECORDS_FILE } from "./layout.ts";
import { LIMITS } from "./limits.ts";
import { type Evidence, readEvidence } from "./read/evidence.ts";
import { readInside } from "./read/file.ts";
import { readStoredReceipt, receiptFileOf, type StoredReceipt } from "./read/stored.ts";
import { receiptText } from "./receipt-text.ts";
import type { Receipt } from "./schema.ts";
import { UnsoundError, unsound } from "./unsound.ts";

/** A receipt that its evidence bears out. */
export interface Run {
  file: string;
  /** Of the receipt's file. */
  bytes: Buffer;
  receipt: Receipt;
  plan: Plan;
  records: EvidenceRecord[];
}

/**
 * Reads a receipt, or its folder, and judges the evidence afresh.
 * Throws `InputError` if there is no receipt, and `UnsoundError` if the two differ in anything.
 */
export function readRun(path: string): Run {
  const file = receiptFileOf(path);
  const bytes = readInside(file, LIMITS.receiptBytes);
  let derived: Derived;
  try {
    derived = derive(dirname(file));
  } catch (error) {
    // If the file is no receipt at all, that is the thing to say.
    readStoredReceipt(file);
    throw error;
  }
  const { receipt, plan, records } = derived;
  const isAsWritten = bytes.equals(Buffer.from(receiptText(receipt)));
  return isAsWritten ? { file, bytes, receipt, plan, records } : checkStored(readStoredReceipt(file), derived);
}

export function checkStored(stored: StoredReceipt, derived = derive(stored.folder)): Run {
  const { receipt, plan, records, digests } = derived;
  const found = new Map([...digests].map(([path, digest]) => [`${EVIDENCE_FOLDER}/${path}`, digest]));
  compareFiles(stored, found, records.length);
  compareReceipts(stored, receipt);
  return { file: stored.file, bytes: stored.bytes, receipt, plan, records };
}

type Derived = Evidence & { receipt: Receipt };

function derive(folder: string): Derived {
  const evidence = readEvidence(folder);
  return { ...evidence, receipt: judgeAfresh(evidence) };
}

function judgeAfresh(evidence: Evidence): Receipt {
  const { folder, plan, records, digests } = evidence;
  const [run] = records;
  if (run?.type === "run" && run.judge > JUDGE_VERSION) {
    const cause = `was made for judge ${run.judge}, and this fleetproof has judge ${JUDGE_VERSION}`;
    throw unsound(`${cause}; verify it with fleetproof ${run.version}`, { file: join(folder, RECORDS_FILE), line: 1 });
  }
  try {
    checkCoherence(evidence);
    return deriveReceipt(plan, records, digests);
  } catch (error) {
    if (error instanceof UnsoundError) throw error;
    throw unsound(`is malformed, and cannot be judged: ${messageOf(error)}`, { file: folder });
  }
}
