import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../util/errors.ts";
import { isJsonObject, type JsonObject } from "../../util/json.ts";
import { quoted } from "../../util/words.ts";
import {
  EVIDENCE_DIRECTORY,
  LIMITS,
  PLAN_FILE,
  RECEIPT_API,
  RECEIPT_FILE,
  RECORDS_FILE,
  textOfBytes,
} from "../layout.ts";
import { unsound } from "../unsound.ts";
import { isPresent, readInside, whyUnreadable } from "./file.ts";
import { type ParsedYaml, parsePlainYaml } from "./yaml.ts";

/** A receipt as its file has it. Nothing in it is trusted yet. */
export interface StoredReceipt extends ParsedYaml {
  value: JsonObject;
  file: string;
  bytes: Buffer;
}

export function readStoredReceipt(file: string): StoredReceipt {
  const bytes = readInside(file, LIMITS.receiptBytes);
  const { value, placeOf } = parsePlainYaml(textOfBytes(bytes), file);
  if (!isJsonObject(value) || value.kind !== "Receipt") {
    throw unsound("is not a receipt: its kind is not Receipt", placeOf(["kind"]));
  }
  if (value.apiVersion !== RECEIPT_API) {
    const cause = `apiVersion is ${quoted(value.apiVersion)}, and this fleetproof reads ${RECEIPT_API}`;
    throw unsound(`${cause}; a later format needs a later fleetproof`, placeOf(["apiVersion"]));
  }
  return { value, placeOf, file, bytes };
}

/** `path` is a receipt, or its directory. */
export function receiptFileOf(path: string): string {
  const fix = `name a ${RECEIPT_FILE}, or the directory that holds one`;
  // A receipt that is gone from beside its evidence is no slip of the user's: its reader finds it not sound.
  if (basename(path) === RECEIPT_FILE && !existsSync(path) && holdsEvidence(dirname(path))) return path;
  try {
    if (!statSync(path).isDirectory()) return path;
    const file = join(path, RECEIPT_FILE);
    if (isPresent(file)) return file;
  } catch (error) {
    throw new InputError(`${whyUnreadable(error)}; ${fix}`, { file: path });
  }
  throw new InputError(`holds no receipt; ${fix}`, { file: path });
}

export function holdsEvidence(directory: string): boolean {
  return [PLAN_FILE, RECORDS_FILE].some((name) => existsSync(join(directory, EVIDENCE_DIRECTORY, name)));
}
