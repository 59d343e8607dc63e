import { dirname, join } from "node:path";
import { worstVerdict } from "../claims/claim.ts";
import type { EvidenceRecord } from "../evidence/entries.ts";
import { deriveReceipt } from "../receipt/derive.ts";
import { EVIDENCE_DIRECTORY } from "../receipt/layout.ts";
import { isPresent } from "../receipt/read/file.ts";
import { readStoredReceipt, receiptFileOf, type StoredReceipt } from "../receipt/read/stored.ts";
import { checkStored, disagreementWith, notesOn } from "../receipt/read-run.ts";
import { type Receipt, receiptSchema } from "../receipt/schema.ts";
import { attestationOf } from "../receipt/signing/check.ts";
import { UnsoundError, unsound } from "../receipt/unsound.ts";
import { formatPath, type PathSegment, valueAt } from "../util/field-path.ts";
import { textOf } from "../util/json.ts";

/** A receipt, and how far it can be believed. */
export type Attempt = Readable | Unsound;

export interface Readable {
  /** `not verified`: no evidence lies beside it. */
  standing: "verified" | "not verified";
  file: string;
  receipt: Receipt;
  /** The entries that its claims cite, by `seq`. */
  cited: ReadonlyMap<number, EvidenceRecord>;
  /** Why a corrected judge disagrees. `receipt` is then what that judge gives. */
  problems?: string[];
  /** What today's judge fails, short of disagreeing. */
  notes?: string[];
}

/** It carries no receipt, so that no report can repeat what that says. */
export interface Unsound {
  standing: "not sound";
  file: string;
  scenario: string;
  problems: string[];
}

/** Reads a receipt, and verifies it if its evidence is there. Throws only `InputError`. */
export function readAttempt(path: string): Attempt {
  const file = receiptFileOf(path);
  let stored: StoredReceipt | undefined;
  try {
    stored = readStoredReceipt(file);
    const receipt = wellFormed(stored);
    if (!isPresent(join(dirname(file), EVIDENCE_DIRECTORY))) {
      return { standing: "not verified", file, receipt, cited: new Map() };
    }
    const run = checkStored(stored);
    attestationOf(run);
    const problems = disagreementWith(run)?.problems;
    const shown = problems ? deriveReceipt(run.plan, run.records, run.digests) : run.receipt;
    const seqs = new Set(shown.claims.flatMap(({ evidence }) => evidence));
    const cited = new Map(run.records.filter(({ seq }) => seqs.has(seq)).map((record) => [record.seq, record]));
    return { standing: "verified", file, receipt: shown, cited, problems, notes: notesOn(run) };
  } catch (error) {
    if (!(error instanceof UnsoundError)) throw error;
    const scenario = textOf(valueAt(stored?.value, ["scenario", "name"])) ?? "unknown";
    return { standing: "not sound", file, scenario, problems: error.problems };
  }
}

/** Even with no evidence, a receipt can be checked against its schema and against itself. */
function wellFormed({ value, placeOf }: StoredReceipt): Receipt {
  const { data, error } = receiptSchema.safeParse(value);
  if (!data) {
    const path = (error.issues[0]?.path ?? []) as PathSegment[];
    throw unsound(`${formatPath(path) || "the receipt"}: ${error.issues[0]?.message}`, placeOf(path));
  }
  const passed = worstVerdict(data.claims.map(({ verdict }) => verdict)) === "pass" && data.run.outcome === "finished";
  if (data.verdict === "pass" && !passed) {
    throw unsound("the verdict is pass, which its own claims and outcome do not bear out", placeOf(["verdict"]));
  }
  return data;
}
