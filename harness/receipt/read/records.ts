import { FIRST_LINK, linkOf, splitLine } from "../../evidence/chain.ts";
import { type EvidenceRecord, entrySchema } from "../../evidence/entries.ts";
import type { Place } from "../../util/errors.ts";
import type { JsonObject } from "../../util/json.ts";
import { mebibytes, quoted } from "../../util/words.ts";
import { LIMITS } from "../layout.ts";
import { unsound } from "../unsound.ts";
import { parseJsonObject } from "./json.ts";

/** Reads `records.jsonl`, and names the first line that was changed, dropped, added or moved. */
export function parseRecords(text: string, file: string): EvidenceRecord[] {
  const lines = text.split("\n", LIMITS.records + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length === 0) throw unsound("is empty", { file });
  if (lines.length > LIMITS.records) throw unsound(`has more lines than the limit of ${LIMITS.records}`, { file });

  const records: EvidenceRecord[] = [];
  let previousLink = FIRST_LINK;
  for (const [index, line] of lines.entries()) {
    const place = { file, line: index + 1 };
    if (line.length > LIMITS.recordBytes) {
      throw unsound(`is longer than the limit of ${mebibytes(LIMITS.recordBytes)}`, place);
    }
    const parts = splitLine(line);
    if (!parts) throw unsound("is cut short, or was changed or added: it does not end in a link", place);
    const record = parseJsonObject(parts.json, place);
    if (record.seq !== place.line) {
      throw unsound(`holds entry ${quoted(record.seq)}: an entry was dropped, added or moved here`, place);
    }
    if (parts.link !== linkOf(parts.json, previousLink)) {
      throw unsound("was changed or added: its link does not fit its content and the line before", place);
    }
    checkShape(record, place);
    checkOrder(record as EvidenceRecord, records.at(-1), place);
    records.push(record as EvidenceRecord);
    previousLink = parts.link;
  }
  return records;
}

function checkShape(record: JsonObject, place: Place): void {
  const field = entrySchema.safeParse(record).error?.issues[0]?.path[0] as string | undefined;
  if (field === "type") throw unsound(`has the unknown type ${quoted(record.type)}`, place);
  if (!Number.isFinite(record.t)) throw unsound(`has no valid time: t is ${quoted(record.t)}`, place);
  if (field) throw unsound(`is no valid ${record.type} entry: its ${field} is ${quoted(record[field])}`, place);
}

function checkOrder(record: EvidenceRecord, previous: EvidenceRecord | undefined, place: Place): void {
  if ((record.type === "run") !== (previous === undefined)) {
    throw unsound("the first entry, and no other, must be of type run", place);
  }
  if (previous?.type === "end") throw unsound("follows the run's end", place);
  if (record.t < (previous?.t ?? 0))
    throw unsound(`goes back in time, from ${previous?.t ?? 0} to ${record.t} ms`, place);
}
