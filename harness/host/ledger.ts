import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonOf } from "../util/json.ts";
import type { ProcessIdentity } from "./identity.ts";
import type { Undo } from "./supervisor.ts";

export type LedgerEntry =
  | { type: "run"; runId: string; owner: ProcessIdentity }
  | { type: "process"; name: string; process: ProcessIdentity }
  | { type: "undo"; undo: Undo }
  /** The undo at that index has succeeded, and must not run again. */
  | { type: "undone"; index: number }
  /** The owner has let go: the run was kept, or could not be removed. */
  | { type: "released" };

const FILE = "ledger.jsonl";

/** Synchronous, so that the entry exists before the caller goes on to make the thing. */
export function writeLedger(runDir: string, entry: LedgerEntry): void {
  // The line break comes first, so that an entry cut short cannot spoil the next.
  appendFileSync(join(runDir, FILE), `\n${JSON.stringify(entry)}`, { mode: 0o600 });
}

/** None if the run is gone. An entry cut short is left out: its thing was never made. */
export function readLedger(runDir: string): LedgerEntry[] {
  let text: string;
  try {
    text = readFileSync(join(runDir, FILE), "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
  return text.split("\n").flatMap((line) => (jsonOf(line) as LedgerEntry | undefined) ?? []);
}
