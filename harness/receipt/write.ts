import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import writeAtomically from "write-file-atomic";
import type { Plan } from "../plan/plan.ts";
import { RigError } from "../util/errors.ts";
import { judgeOf } from "./judges.ts";
import { EVIDENCE_DIRECTORY, PLAN_FILE, RECEIPT_FILE } from "./layout.ts";
import { readEvidence } from "./read/evidence.ts";
import { isPresent } from "./read/file.ts";
import { receiptText } from "./receipt-text.ts";
import type { Receipt } from "./schema.ts";

/** Derives the receipt from the evidence as it lies on disk, just as `verify` will. Never overwrites one. */
export function writeReceipt(runDirectory: string): Receipt {
  const evidence = readEvidence(runDirectory);
  const receipt = judgeOf(evidence).deriveReceipt(evidence.plan, evidence.records, evidence.digests);
  const file = join(runDirectory, RECEIPT_FILE);
  // No other run can write here meanwhile: only one gets past `writePlan`.
  if (isPresent(file)) throw new RigError(`${file} exists already, and is never overwritten`);
  writeAtomically.sync(file, receiptText(receipt));
  return receipt;
}

/** Stores the plan in the evidence.  */
export function writePlan(runDirectory: string, plan: Plan): void {
  const directory = join(runDirectory, EVIDENCE_DIRECTORY);
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, PLAN_FILE), `${JSON.stringify(plan, null, 2)}\n`, { flag: "wx" });
}
