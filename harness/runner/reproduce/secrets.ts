import { statSync } from "node:fs";
import { tryParseDocuments } from "../../files/documents.ts";
import { decodeText, readBytes, reading } from "../../files/text.ts";
import { describeRef, refOf } from "../../kube/objects.ts";
import { isHashed, type Secrets, sealScalar, unsealed } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { makePlan } from "../../scenario/make-plan.ts";
import { InputError } from "../../util/errors.ts";
import { leavesOf, valueAt } from "../../util/field-path.ts";
import { type Json, stringsIn } from "../../util/json.ts";
import { listed } from "../../util/words.ts";

/** What a step writes. The rest it only compares, and that works by digest. */
const WRITTEN = new Set(["objects", "set"]);

/**
 * Finds each value that the plan holds hashed among the files, by its digest. A file is a manifest or scenario that
 * holds the value, or the bare value. Errors name places, and never quote a file.
 */
export function supplySecrets(plan: Plan, files: string[], planned = new Map<string, Secrets>()): Secrets {
  const wanted = hashedIn(plan);
  const secrets: Secrets = new Map();
  for (const file of files) {
    const fitting = [...candidatesIn(file), ...[...(planned.get(file)?.values() ?? [])].map(unsealed)].filter((value) =>
      wanted.has(sealScalar(value)),
    );
    if (fitting.length === 0) {
      const why =
        wanted.size === 0 ? "the receipt's run had no secret values" : "no value in it is one that the run used";
      throw new InputError(`--secret: ${why}`, { file });
    }
    for (const value of fitting) sealScalar(value, secrets);
  }
  const missing = [...wanted].filter(([hashed]) => !secrets.has(hashed)).map(([, place]) => `  ${place}`);
  if (missing.length === 0) return secrets;
  throw new InputError(
    `The receipt holds these secret values by digest alone:\n${listed(missing, "\n", 20)}\n` +
      "Supply each with --secret FILE, where FILE is the scenario or manifest that held it, or holds just the value.",
  );
}

/** The secrets of each file that is a YAML scenario. Helm values that a step has edited are in no file as they stand. */
export async function secretsOfScenarios(files: string[]): Promise<Map<string, Secrets>> {
  const planned = new Map<string, Secrets>();
  for (const file of files) {
    // A pipe can be read only once.
    if (!reading(file, () => statSync(file)).isFile()) continue;
    const [document] = tryParseDocuments(decodeText(readBytes(file))) ?? [];
    if (!document || valueAt(document.value, "kind") !== "Scenario") continue;
    try {
      planned.set(file, (await makePlan(document, file)).secrets);
    } catch (error) {
      // Away from the files that it names, it still has the values that it holds itself.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return planned;
}

/** The hashed values that a run must write, each with the first place that holds it. */
function hashedIn({ revisions, steps, trees = [], clusters, laterClusters }: Plan): Map<string, string> {
  const places = new Map<string, string>();
  const note = (owner: string, root: Json): void => {
    for (const [path, value] of Object.entries(leavesOf(root)))
      if (typeof value === "string" && isHashed(value) && !places.has(value)) places.set(value, `${owner}: ${path}`);
  };
  for (const object of revisions.flatMap(({ objects }) => objects)) note(describeRef(refOf(object)), object);
  for (const { files, url } of trees) note(url ?? "a Flux source", files);
  for (const cluster of [...clusters, ...laterClusters]) note(`cluster ${cluster.name}`, cluster);
  for (const step of steps)
    note(`step ${step.name}`, Object.fromEntries(Object.entries(step).filter(([key]) => WRITTEN.has(key))) as Json);
  return places;
}

function candidatesIn(file: string): (string | number)[] {
  const bytes = readBytes(file);
  const text = bytes.toString("utf8");
  const documents = tryParseDocuments(decodeText(bytes)) ?? [];
  const values = [text, text.replace(/\r?\n$/, ""), ...documents.flatMap(({ value }) => stringsIn(value))];
  const numbers = documents.flatMap(({ value }) =>
    Object.values(leavesOf([value])).filter((leaf) => typeof leaf === "number"),
  );
  // A Secret's `data` holds its values in base64.
  return [
    ...values,
    ...numbers,
    bytes.toString("base64"),
    ...values.map((value) => Buffer.from(value).toString("base64")),
  ];
}
