import { tryParseDocuments } from "../../files/documents.ts";
import { decodeText, readBytes } from "../../files/text.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import { hashSecret, isHashed, type Secrets } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { InputError } from "../../util/errors.ts";
import { leavesOf } from "../../util/field-path.ts";
import { type Json, stringsIn } from "../../util/json.ts";
import { listed } from "../../util/words.ts";

/** What a step writes. The rest it only compares, and that works by digest. */
const WRITTEN = new Set(["objects", "set"]);

/**
 * Finds each value that the plan holds hashed among the files, by its digest. A file is a manifest or scenario that
 * holds the value, or the bare value. Errors name places, and never quote a file.
 */
export function supplySecrets(plan: Plan, files: string[]): Secrets {
  const wanted = hashedIn(plan);
  const secrets: Secrets = new Map();
  for (const file of files) {
    const fitting = candidatesIn(file).filter((value) => wanted.has(hashSecret(value)));
    if (fitting.length === 0) {
      const why =
        wanted.size === 0 ? "the receipt's run had no secret values" : "no value in it is one that the run used";
      throw new InputError(`--secret: ${why}`, { file });
    }
    for (const value of fitting) secrets.set(hashSecret(value), value);
  }
  const missing = [...wanted].filter(([hashed]) => !secrets.has(hashed)).map(([, place]) => `  ${place}`);
  if (missing.length === 0) return secrets;
  throw new InputError(
    `The receipt holds these secret values by digest alone:\n${listed(missing, "\n", 20)}\n` +
      "Supply each with --secret FILE, where FILE is the manifest that held it, or holds just the value.",
  );
}

/** The hashed values that a run must write, each with the first place that holds it. */
function hashedIn({ revisions, steps }: Plan): Map<string, string> {
  const places = new Map<string, string>();
  const note = (owner: string, root: Json): void => {
    for (const [path, value] of Object.entries(leavesOf(root)))
      if (typeof value === "string" && isHashed(value) && !places.has(value)) places.set(value, `${owner}: ${path}`);
  };
  for (const object of revisions.flatMap(({ objects }) => objects)) note(describeRef(refOf(object)), object);
  for (const step of steps)
    note(`step ${step.name}`, Object.fromEntries(Object.entries(step).filter(([key]) => WRITTEN.has(key))) as Json);
  return places;
}

function candidatesIn(file: string): string[] {
  const bytes = readBytes(file);
  const text = bytes.toString("utf8");
  const documents = tryParseDocuments(decodeText(bytes)) ?? [];
  const values = [text, text.replace(/\r?\n$/, ""), ...documents.flatMap(({ value }) => stringsIn(value))];
  // A Secret's `data` holds its values in base64.
  return [...values, bytes.toString("base64"), ...values.map((value) => Buffer.from(value).toString("base64"))];
}
