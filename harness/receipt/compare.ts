import { dirname, join } from "node:path";
import { differingPaths, formatPath, valueAt } from "../util/field-path.ts";
import { type Json, objectsIn } from "../util/json.ts";
import { quoted } from "../util/words.ts";
import { EVIDENCE_DIRECTORY } from "./layout.ts";
import type { Evidence } from "./read/evidence.ts";
import type { StoredReceipt } from "./read/stored.ts";
import type { Receipt } from "./schema.ts";
import { problemAt, UnsoundError } from "./unsound.ts";

const MAX_PROBLEMS = 20;

/** Throws unless the stored receipt has just the values of the derived one. */
export function compareReceipts(stored: StoredReceipt, derived: Receipt): void {
  const paths = differingPaths(stored.value, derived as Json);
  const problems = firstFew(paths, (path) => {
    const [said, shown] = [valueAt(stored.value, path), valueAt(derived as Json, path)];
    const claim = path[0] === "claims" ? derived.claims[Number(path[1])] : undefined;
    const name = `${formatPath(path)}${claim ? ` (${claim.id})` : ""}`;
    const cause = `${name} is ${quoted(said)}, but the evidence gives ${quoted(shown)}`;
    return problemAt(cause, stored.placeOf(path));
  });
  if (problems.length > 0) throw new UnsoundError(problems);
}

/** Throws if the evidence is not the set of files that the receipt lists. */
export function compareFiles(stored: StoredReceipt, { digests, records }: Evidence): void {
  const found = new Map([...digests].map(([path, digest]) => [`${EVIDENCE_DIRECTORY}/${path}`, digest]));
  const listed = objectsIn(valueAt(stored.value, ["evidence", "files"]));
  const problems = listed.slice(0, found.size + MAX_PROBLEMS).flatMap(({ path, digest }, index) => {
    const actual = found.get(String(path));
    if (actual === digest) return [];
    const cause = actual ? `has the digest ${actual}, not ${quoted(digest)}` : "is missing";
    return [
      problemAt(`evidence.files[${index}]: ${quoted(path)} ${cause}`, stored.placeOf(["evidence", "files", index])),
    ];
  });
  const paths = new Set(listed.map(({ path }) => path));
  for (const path of found.keys()) {
    if (!paths.has(path))
      problems.push(problemAt("is not among the receipt's evidence.files", { file: join(dirname(stored.file), path) }));
  }
  const said = valueAt(stored.value, ["evidence", "records"]);
  if (said !== records.length) {
    const cause = `evidence.records is ${quoted(said)}, but the records end at line ${records.length}`;
    problems.push(problemAt(cause, stored.placeOf(["evidence", "records"])));
  }
  if (problems.length > 0) throw new UnsoundError(problems.slice(0, MAX_PROBLEMS));
}

/** A line for each, up to a limit. */
export function firstFew<T>(items: T[], lineOf: (item: T) => string = String): string[] {
  const rest = items.length - MAX_PROBLEMS;
  return [...items.slice(0, MAX_PROBLEMS).map(lineOf), ...(rest > 0 ? [`and ${rest} more`] : [])];
}
