import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "../plan/plan.ts";
import { digestOfJson } from "../util/digest.ts";
import { judgeOf } from "./judges.ts";
import { EVIDENCE_FOLDER, PLAN_FILE, RECEIPT_FILE } from "./layout.ts";
import { readEvidence } from "./read/evidence.ts";
import { receiptText } from "./receipt-text.ts";
import type { Receipt } from "./schema.ts";
import { writeWhole } from "./write-whole.ts";

export { evidenceDigest } from "./layout.ts";

/** Derives the receipt from the evidence as it lies on disk, just as `verify` will. Never overwrites one. */
export function writeReceipt(runFolder: string): Receipt {
  const evidence = readEvidence(runFolder);
  const receipt = judgeOf(evidence).deriveReceipt(evidence.plan, evidence.records, evidence.digests);
  writeWhole(join(runFolder, RECEIPT_FILE), receiptText(receipt), "refuse");
  return receipt;
}

/** Stores the plan in the evidence. Returns the `planDigest` for the run record. */
export function writePlan(runFolder: string, plan: Plan): string {
  const folder = join(runFolder, EVIDENCE_FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, PLAN_FILE), `${JSON.stringify(plan, null, 2)}\n`, { flag: "wx" });
  return digestOfJson(plan);
}
