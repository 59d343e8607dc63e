import { posix } from "node:path";
import { valueAt } from "../util/field-path.ts";
import { type Json, objectsIn, stringsIn } from "../util/json.ts";

export const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

const PATH_LISTS = [
  "resources",
  "bases",
  "components",
  "crds",
  "configurations",
  "generators",
  "transformers",
  "validators",
  "patchesStrategicMerge",
  "openapi.path",
];
const ENTRY_LISTS = [
  "patches",
  "patchesJson6902",
  "replacements",
  "configMapGenerator",
  "secretGenerator",
  "helmCharts",
];
const PATH_FIELDS = ["path", "files", "envs", "env", "valuesFile", "additionalValuesFiles"];

/** The files and directories that the kustomization in `file` names. */
export function pathsNamedBy(kustomization: Json, file: string): string[] {
  return [
    ...PATH_LISTS.flatMap((list) => stringsIn(valueAt(kustomization, list))).map((path) => beside(file, path)),
    ...ENTRY_LISTS.flatMap((list) => pathsUnder(list, kustomization, file)),
  ];
}

/** The files from which it makes Secrets. */
export function secretFilesOf(kustomization: Json, file: string): string[] {
  return pathsUnder("secretGenerator", kustomization, file);
}

/** As a repository's listing spells it: with no `./`, and no `/` at its end. */
export function pathFrom(directory: string, path: string): string {
  return posix.join(directory, path, ".").replace(/\/$/, "");
}

/** The repository's root is `.`. */
export function isWithin(file: string, directory: string): boolean {
  return directory === "." || file === directory || file.startsWith(`${directory}/`);
}

function pathsUnder(list: string, kustomization: Json, file: string): string[] {
  return (
    objectsIn(valueAt(kustomization, [list]))
      .flatMap((entry) => PATH_FIELDS.flatMap((field) => stringsIn(entry[field])))
      // A generator's file may be given as KEY=PATH.
      .map((path) => beside(file, path.replace(/^[^=/]*=/, "")))
  );
}

function beside(file: string, path: string): string {
  return path.startsWith("/") ? path : pathFrom(posix.dirname(file), path);
}
