import { dirname } from "node:path";
import { JUDGE_VERSION } from "../evidence/entries.ts";
import { compareFiles, compareReceipts, firstFew } from "./compare.ts";
import { type Judged, judgeAgain } from "./judges.ts";
import { LIMITS } from "./layout.ts";
import { readEvidence } from "./read/evidence.ts";
import { readInside } from "./read/file.ts";
import { readStoredReceipt, receiptFileOf, type StoredReceipt } from "./read/stored.ts";
import { receiptText } from "./receipt-text.ts";
import { JudgeDisagreesError } from "./unsound.ts";

/** A receipt that its evidence bears out, by the judge that wrote it. */
export interface Run extends Judged {
  file: string;
  /** Of the receipt's file. */
  bytes: Buffer;
}

/**
 * Reads a receipt, or its directory, and judges the evidence again. Throws `InputError` if there is no receipt,
 * and `UnsoundError` if the two differ in anything, or if today's judge disagrees.
 */
export function readRun(path: string): Run {
  const run = readIntactRun(path);
  const error = disagreementWith(run);
  if (error) throw error;
  return run;
}

/** Likewise, but the caller must ask `disagreementWith`. */
export function readIntactRun(path: string): Run {
  const file = receiptFileOf(path);
  const bytes = readInside(file, LIMITS.receiptBytes);
  let judged: Judged;
  try {
    judged = judgeAgain(readEvidence(dirname(file)));
  } catch (error) {
    // If the file is no receipt at all, that is the thing to say.
    readStoredReceipt(file);
    throw error;
  }
  // Writing YAML takes a third of the time that parsing it does.
  const isAsWritten = bytes.equals(Buffer.from(receiptText(judged.receipt)));
  return isAsWritten ? { ...judged, file, bytes } : checkStored(readStoredReceipt(file), judged);
}

export function checkStored(stored: StoredReceipt, judged = judgeAgain(readEvidence(dirname(stored.file)))): Run {
  compareFiles(stored, judged);
  compareReceipts(stored, judged.receipt);
  return { ...judged, file: stored.file, bytes: stored.bytes };
}

/** What an auditor should know of today's judge, even where that does not disagree. */
export function notesOn({ today }: Run): string[] {
  return firstFew(today.notes, (note) => `By judge ${JUDGE_VERSION}, ${note}`);
}

export function disagreementWith({ file, receipt: { run }, today }: Run): JudgeDisagreesError | undefined {
  if (today.contradicted.length === 0) return undefined;
  return new JudgeDisagreesError([
    `${file}: a corrected judge disagrees. The evidence is intact, and judge ${run.judge} (fleetproof ${run.version}) gave this receipt, but by judge ${JUDGE_VERSION}:`,
    ...firstFew([...today.contradicted, ...today.notes]),
  ]);
}
