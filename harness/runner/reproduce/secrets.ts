import { parseDocuments } from "../../files/documents.ts";
import { readBytes } from "../../files/text.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import { hashSecret, isHashed, type Secrets } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { InputError } from "../../util/errors.ts";
import { formatPath, type PathSegment } from "../../util/field-path.ts";
import { isJsonObject, type Json, mapStrings } from "../../util/json.ts";
import { listed } from "../../util/words.ts";

/** What a step writes. The rest it only compares, and that works by digest. */
const WRITTEN = new Set(["objects", "set"]);

/**
 * Finds each value that the plan holds sealed among the files, by its digest. A file is a manifest or scenario that
 * holds the value, or the bare value. Errors name places, and never quote a file.
 */
export function supplySecrets(plan: Plan, files: string[]): Secrets {
  const wanted = sealedIn(plan);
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
  const missing = [...wanted].filter(([sealed]) => !secrets.has(sealed)).map(([, place]) => `  ${place}`);
  if (missing.length === 0) return secrets;
  throw new InputError(
    `The receipt holds these secret values by digest alone:\n${listed(missing, "\n", 20)}\n` +
      "Supply each with --secret FILE, where FILE is the manifest that held it, or holds just the value.",
  );
}

/** The sealed values that a run must write, each with the first place that holds it. */
function sealedIn({ revisions, steps }: Plan): Map<string, string> {
  const places = new Map<string, string>();
  const walk = (node: Json, owner: string, path: PathSegment[]): void => {
    if (typeof node === "string" && isHashed(node) && !places.has(node))
      places.set(node, `${owner}: ${formatPath(path)}`);
    const children = Array.isArray(node) ? [...node.entries()] : isJsonObject(node) ? Object.entries(node) : [];
    for (const [key, child] of children) walk(child, owner, [...path, key]);
  };
  for (const object of revisions.flatMap(({ objects }) => objects)) walk(object, describeRef(refOf(object)), []);
  for (const step of steps)
    for (const [key, value] of Object.entries(step))
      if (WRITTEN.has(key)) walk(value as Json, `step ${step.name}`, [key]);
  return places;
}

function candidatesIn(file: string): string[] {
  const bytes = readBytes(file);
  const text = bytes.toString("utf8");
  const values = [text, text.replace(/\r?\n$/, ""), ...stringsOf(text, file)];
  // A Secret's `data` holds its values in base64.
  return [...values, bytes.toString("base64"), ...values.map((value) => Buffer.from(value).toString("base64"))];
}

function stringsOf(text: string, file: string): string[] {
  const strings: string[] = [];
  try {
    for (const { value } of parseDocuments(text.replace(/^\uFEFF/, ""), file))
      mapStrings(value, (string) => {
        strings.push(string);
        return string;
      });
  } catch (error) {
    // A bare value need not be YAML.
    if (!(error instanceof InputError)) throw error;
  }
  return strings;
}
