import { lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { EvidenceRecord } from "../../evidence/entries.ts";
import type { Plan } from "../../plan/plan.ts";
import { digestOf } from "../../util/digest.ts";
import { mebibytes } from "../../util/words.ts";
import { EVIDENCE_DIRECTORY, type EvidenceDigests, LIMITS, PLAN_FILE, RECORDS_FILE, textOfBytes } from "../layout.ts";
import { unsound } from "../unsound.ts";
import { readInside, refuseIrregular, whyUnreadable } from "./file.ts";
import { parseJsonObject } from "./json.ts";
import { parseRecords } from "./records.ts";

export interface Evidence {
  /** The evidence directory. Released judges read it by this name. */
  folder: string;
  plan: Plan;
  records: EvidenceRecord[];
  digests: EvidenceDigests;
}

/** What a file manager leaves in a directory that it has shown. */
const LITTER = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/;

/** Reads what lies in a run's evidence directory. No path comes from a receipt or an entry, so none leads outside. */
export function readEvidence(runDirectory: string): Evidence {
  const folder = join(runDirectory, EVIDENCE_DIRECTORY);
  const others = listFiles(folder).filter((path) => path !== PLAN_FILE && path !== RECORDS_FILE);
  const digests = new Map<string, string>();
  const read = (path: string, mostBytes: number = LIMITS.evidenceBytes): string => {
    const text = textOfBytes(readInside(join(folder, path), mostBytes));
    digests.set(path, digestOf(text));
    return text;
  };
  const plan = parseJsonObject(read(PLAN_FILE, LIMITS.planBytes), { file: join(folder, PLAN_FILE) }) as Plan;
  const records = parseRecords(read(RECORDS_FILE), join(folder, RECORDS_FILE));
  for (const path of others) read(path);
  return { folder, plan, records, digests };
}

function listFiles(root: string): string[] {
  const files: string[] = [];
  let entries = 0;
  let bytes = 0;
  const visit = (path: string): void => {
    const file = join(root, path);
    const { stats, names } = lookAt(file);
    entries += names.length;
    if (entries > LIMITS.evidenceFiles) {
      throw unsound(`holds more files than the limit of ${LIMITS.evidenceFiles}`, { file: root });
    }
    for (const name of names) if (!LITTER.test(name)) visit(path ? `${path}/${name}` : name);
    if (stats.isDirectory()) return;
    refuseIrregular(file, stats);
    bytes += stats.size;
    if (bytes > LIMITS.evidenceBytes) {
      throw unsound(`takes the evidence past the limit of ${mebibytes(LIMITS.evidenceBytes)}`, { file });
    }
    files.push(path);
  };
  visit("");
  return files;
}

function lookAt(file: string): { stats: Stats; names: string[] } {
  try {
    const stats = lstatSync(file);
    return { stats, names: stats.isDirectory() ? readdirSync(file) : [] };
  } catch (error) {
    throw unsound(whyUnreadable(error), { file });
  }
}
