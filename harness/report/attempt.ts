import { basename, dirname, join, resolve } from "node:path";
import { worstVerdict } from "../claims/claim.ts";
import type { EvidenceRecord } from "../evidence/entries.ts";
import { traitsOf } from "../plan/fleet.ts";
import { deriveReceipt } from "../receipt/derive.ts";
import { EVIDENCE_DIRECTORY } from "../receipt/layout.ts";
import { isPresent } from "../receipt/read/file.ts";
import { readStoredReceipt, receiptFileOf, type StoredReceipt } from "../receipt/read/stored.ts";
import { checkStored, disagreementWith, notesOn, type Run } from "../receipt/read-run.ts";
import { type Receipt, receiptSchema } from "../receipt/schema.ts";
import { attestationOf } from "../receipt/signing/check.ts";
import { UnsoundError, unsound } from "../receipt/unsound.ts";
import { ADDON_CONTROLLER } from "../sveltos/names.ts";
import { DEFAULT_VERSION } from "../sveltos/versions.ts";
import { messageOf } from "../util/errors.ts";
import { formatPath, type PathSegment, valueAt } from "../util/field-path.ts";
import { type Json, objectsIn, textOf } from "../util/json.ts";
import { type ChangeRecord, changeRecordOf, recordOfReceipt } from "./record/change-record.ts";

/** A receipt, and how far it can be believed. */
export type Attempt = Readable | Unsound;

export interface Readable {
  /** `not verified`: no evidence lies beside it. */
  standing: "verified" | "not verified";
  file: string;
  receipt: Receipt;
  /** The entries that its claims cite, by `seq`. */
  cited: ReadonlyMap<number, EvidenceRecord>;
  record: ChangeRecord;
  /** The version of Sveltos that its plan begins with, if the run installs one. */
  plannedSveltos?: string;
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
  /** What it says of itself, which serves only to find it a place in an index. */
  claimed: { provider?: string; sveltos?: string; startedAt?: string };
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
      return { standing: "not verified", file, receipt, cited: new Map(), record: recordOfReceipt(receipt) };
    }
    const run = checkStored(stored);
    attestationOf(run);
    const problems = disagreementWith(run)?.problems;
    const shown = problems ? deriveReceipt(run.plan, run.records, run.digests) : run.receipt;
    const seqs = new Set(shown.claims.flatMap(({ evidence }) => evidence));
    const cited = new Map(run.records.filter(({ seq }) => seqs.has(seq)).map((record) => [record.seq, record]));
    const record = recordOf(run, shown);
    const isInstalled = !traitsOf(shown.run.provider)?.usesExistingClusters;
    const plannedSveltos = run.plan.sveltosVersion ?? (isInstalled ? DEFAULT_VERSION : undefined);
    return { standing: "verified", file, receipt: shown, cited, record, plannedSveltos, problems, notes: notesOn(run) };
  } catch (error) {
    if (!(error instanceof UnsoundError)) throw error;
    return { standing: "not sound", file, ...claimedBy(file, stored?.value), problems: error.problems };
  }
}

/** The judge does not read every field of a plan, so one that it accepts may still be malformed. */
function recordOf({ file, plan, records }: Run, receipt: Receipt): ChangeRecord {
  try {
    return changeRecordOf(receipt, plan, records);
  } catch (error) {
    const cause = `is malformed, so what changed cannot be told: ${messageOf(error)}`;
    throw unsound(cause, { file: join(dirname(file), EVIDENCE_DIRECTORY) });
  }
}

/** A run's directory is `<scenario>/<date>-<time>-<random>`, which is all there is to go by when its receipt is gone. */
function claimedBy(file: string, value: Json | undefined): Pick<Unsound, "scenario" | "claimed"> {
  const directory = dirname(resolve(file));
  const [, ...time] = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-/.exec(basename(directory)) ?? [];
  const isRunId = time.length > 0;
  const named = isRunId ? `${time.slice(0, 3).join("-")}T${time.slice(3).join(":")}Z` : undefined;
  const controller = objectsIn(valueAt(value, "components")).find(({ name }) => name === ADDON_CONTROLLER.name);
  return {
    scenario: textOf(valueAt(value, "scenario.name")) ?? (isRunId ? basename(dirname(directory)) : "unknown"),
    claimed: {
      provider: textOf(valueAt(value, "run.provider")),
      sveltos: textOf(controller?.version),
      startedAt: textOf(valueAt(value, "run.startedAt")) ?? named,
    },
  };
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
