import { join } from "node:path";
import { JUDGE_VERSION } from "../evidence/entries.ts";
import { differingPaths, formatPath, type PathSegment, valueAt } from "../util/field-path.ts";
import { type Json, objectsIn } from "../util/json.ts";
import type { StoredReceipt } from "./read/stored.ts";
import type { Receipt } from "./schema.ts";
import { JudgeDisagreesError, problemAt, quoted, UnsoundError } from "./unsound.ts";

const MAX_PROBLEMS = 20;
/** The parts of a receipt that depend on the claims' rules. */
const JUDGED: PathSegment[] = ["verdict", "summary", "claims", "matrix", "timeline"];

/** Throws unless the stored receipt has just the values of the derived one. */
export function compareReceipts(stored: StoredReceipt, derived: Receipt, judgeNow = JUDGE_VERSION): void {
  const paths = differingPaths(stored.value, derived as Json);
  if (paths.length === 0) return;
  if (derived.run.judge < judgeNow && paths.every(([part = ""]) => JUDGED.includes(part))) {
    throw new JudgeDisagreesError(disagreement(stored, derived, judgeNow));
  }
  const problems = paths.slice(0, MAX_PROBLEMS).map((path) => {
    const [said, shown] = [valueAt(stored.value, path), valueAt(derived as Json, path)];
    const claim = path[0] === "claims" ? derived.claims[Number(path[1])] : undefined;
    const name = `${formatPath(path)}${claim ? ` (${claim.id})` : ""}`;
    const cause = `${name} is ${quoted(said)}, but the evidence gives ${quoted(shown)}`;
    return problemAt(cause, { file: stored.file, line: stored.lineOf(path) });
  });
  if (paths.length > MAX_PROBLEMS) problems.push(`and ${paths.length - MAX_PROBLEMS} more differences`);
  throw new UnsoundError(problems);
}

/** Throws if the evidence is not the set of files that the receipt lists. */
export function compareFiles(stored: StoredReceipt, found: Map<string, string>, recordCount: number): void {
  const listed = objectsIn(valueAt(stored.value, ["evidence", "files"]));
  const problems = listed.slice(0, found.size + MAX_PROBLEMS).flatMap(({ path, digest }, index) => {
    const actual = found.get(String(path));
    if (actual === digest) return [];
    const place = { file: stored.file, line: stored.lineOf(["evidence", "files", index]) };
    const cause = actual ? `has the digest ${actual}, not ${quoted(digest)}` : "is missing";
    return [problemAt(`evidence.files[${index}]: ${quoted(path)} ${cause}`, place)];
  });
  const paths = new Set(listed.map(({ path }) => path));
  for (const path of found.keys()) {
    if (!paths.has(path))
      problems.push(problemAt("is not among the receipt's evidence.files", { file: join(stored.folder, path) }));
  }
  const said = valueAt(stored.value, ["evidence", "records"]);
  if (said !== recordCount) {
    const place = { file: stored.file, line: stored.lineOf(["evidence", "records"]) };
    problems.push(problemAt(`evidence.records is ${quoted(said)}, but the records end at line ${recordCount}`, place));
  }
  if (problems.length > 0) throw new UnsoundError(problems.slice(0, MAX_PROBLEMS));
}

function disagreement(stored: StoredReceipt, derived: Receipt, judgeNow: number): string[] {
  const before = new Map(objectsIn(stored.value.claims).map(({ id, verdict }) => [String(id), verdict]));
  const now = new Map(derived.claims.map(({ id, verdict }) => [id, verdict]));
  const changes = [...new Set([...now.keys(), ...before.keys()])]
    .filter((id) => before.get(id) !== now.get(id))
    .map((id) => `${id} was ${before.get(id) ?? "not claimed"}, and is now ${now.get(id) ?? "not claimed"}`);
  return [
    `The evidence is intact. Judge ${derived.run.judge} (fleetproof ${derived.run.version}) wrote this receipt, and judge ${judgeNow} disagrees with it.`,
    `The verdict was ${quoted(stored.value.verdict)}, and is now ${quoted(derived.verdict)}.`,
    ...(changes.length > 0 ? changes.slice(0, MAX_PROBLEMS) : ["No claim's verdict differs; wording or citations do."]),
  ];
}
