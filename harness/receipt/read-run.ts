import { dirname } from "node:path";
import { type EvidenceRecord, JUDGE_VERSION } from "../evidence/entries.ts";
import type { Plan } from "../plan/plan.ts";
import { compareFiles, compareReceipts, firstFew } from "./compare.ts";
import { type Judged, judgeAgain } from "./judges.ts";
import { type Evidence, readEvidence } from "./read/evidence.ts";
import { readStoredReceipt, type StoredReceipt } from "./read/stored.ts";
import { JudgeDisagreesError } from "./unsound.ts";

/** A receipt that its evidence bears out, by the judge that wrote it. */
export interface Run extends Judged {
  file: string;
  /** Of the receipt's file. */
  bytes: Buffer;
  plan: Plan;
  records: EvidenceRecord[];
  digests: Evidence["digests"];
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
  return checkStored(readStoredReceipt(path));
}

export function checkStored(stored: StoredReceipt): Run {
  const { file, bytes } = stored;
  const evidence = readEvidence(dirname(file));
  const { plan, records, digests } = evidence;
  const { receipt, today } = judgeAgain(evidence);
  compareFiles(stored, evidence);
  compareReceipts(stored, receipt);
  return { file, bytes, receipt, today, plan, records, digests };
}

export function disagreementWith({ receipt: { run }, today }: Run): JudgeDisagreesError | undefined {
  if (today.contradicted.length === 0) return undefined;
  return new JudgeDisagreesError([
    `The evidence is intact. Judge ${run.judge} (fleetproof ${run.version}) wrote this receipt, and judge ${JUDGE_VERSION} disagrees with it.`,
    ...firstFew([...today.contradicted, ...today.notes]),
  ]);
}
