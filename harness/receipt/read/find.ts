import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../util/errors.ts";
import { EVIDENCE_DIRECTORY, RECEIPT_FILE } from "../layout.ts";
import { isPresent, whyUnreadable } from "./file.ts";
import { holdsEvidence, receiptFileOf } from "./stored.ts";

const NOT_SEARCHED = [".git", "node_modules"];

/**
 * The receipts that these paths name, each once. A path is a receipt, a run's directory, or a folder of runs at any
 * depth. A run in a folder that has lost its receipt is listed all the same, and every reader finds it not sound.
 */
export function receiptFilesIn(paths: string[]): string[] {
  const files = new Map<string, string>();
  for (const file of paths.flatMap((path) => (isFolderOfRuns(path) ? search(path) : [receiptFileOf(path)]))) {
    const identity = join(realpathSync(dirname(file)), basename(file));
    if (!files.has(identity)) files.set(identity, file);
  }
  return [...files.values()];
}

/** As opposed to one run, or its receipt. A run's directory with other runs beneath it is such a folder. */
export function isFolderOfRuns(path: string): boolean {
  return isDirectory(path) && (!reading(path, isRun) || search(path).length > 1);
}

function search(root: string): string[] {
  const files: string[] = [];
  const seen = new Set<string>();
  // Links wait their turn, so that a run is named by its own path and not by a link such as `latest`.
  const starts = [root];
  const visit = (folder: string): void => {
    const real = reading(folder, (path) => realpathSync(path));
    if (seen.has(real)) return;
    seen.add(real);
    const hasRun = reading(folder, isRun);
    if (hasRun) files.push(join(folder, RECEIPT_FILE));
    for (const entry of reading(folder, entriesOf)) {
      if (NOT_SEARCHED.includes(entry.name) || (hasRun && entry.name === EVIDENCE_DIRECTORY)) continue;
      const path = join(folder, entry.name);
      if (entry.isDirectory()) visit(path);
      else if (entry.isSymbolicLink() && isDirectory(path)) starts.push(path);
    }
  };
  for (const start of starts) visit(start);
  if (files.length > 0) return files.sort();
  const fix = `name a ${RECEIPT_FILE}, or a folder that holds some`;
  throw new InputError(`holds no receipt, at any depth; ${fix}`, { file: root });
}

function isRun(directory: string): boolean {
  return isPresent(join(directory, RECEIPT_FILE)) || holdsEvidence(directory);
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    // A link that leads nowhere hides no run. One that may not be followed could.
    if ((error as NodeJS.ErrnoException).code !== "EACCES") return false;
    throw new InputError(whyUnreadable(error), { file: path });
  }
}

function reading<Result>(folder: string, read: (folder: string) => Result): Result {
  try {
    return read(folder);
  } catch (error) {
    throw new InputError(whyUnreadable(error), { file: folder });
  }
}
