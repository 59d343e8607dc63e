import { posix } from "node:path";
import { tryParseDocuments } from "../files/documents.ts";
import { valueAt } from "../util/field-path.ts";
import { type Json, type JsonObject, objectsIn, stringsIn } from "../util/json.ts";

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

const PLUGIN_LISTS = ["generators", "transformers", "validators"];
const PLUGIN_FIELDS = [...PATH_FIELDS, "paths", "targetFilePath"];
const REMOTE = /^(\w+:\/\/|git@|github\.com\/)/;

/** The files and directories that the kustomization in `file` names, itself or in the configuration of a plugin. */
export function pathsNamedBy(
  kustomization: Json,
  file: string,
  textAt: (path: string) => string | undefined,
): string[] {
  const plugins = PLUGIN_LISTS.flatMap((list) => stringsIn(valueAt(kustomization, list)))
    .flatMap((entry) => tryParseDocuments(textAt(beside(file, entry)) ?? entry, { lenient: true }) ?? [])
    .flatMap(({ value }) => objectsIn([value]))
    .flatMap((plugin) => [plugin, ...objectsIn(plugin.replacements)]);
  return [
    ...PATH_LISTS.flatMap((list) => stringsIn(valueAt(kustomization, list))).map((path) => beside(file, path)),
    ...ENTRY_LISTS.flatMap((list) => pathsUnder(list, kustomization, file)),
    ...plugins.flatMap((plugin) => pathsIn(plugin, PLUGIN_FIELDS, file)),
  ];
}

/** The resources that it has kustomize fetch. */
export function remoteBasesOf(kustomization: Json): string[] {
  return ["resources", "bases", "components"]
    .flatMap((list) => stringsIn(valueAt(kustomization, list)))
    .filter((one) => REMOTE.test(one));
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
  return objectsIn(valueAt(kustomization, [list])).flatMap((entry) => pathsIn(entry, PATH_FIELDS, file));
}

/** A generator's file may be given as KEY=PATH. */
function pathsIn(entry: JsonObject, fields: string[], file: string): string[] {
  return fields.flatMap((field) => stringsIn(entry[field])).map((path) => beside(file, path.replace(/^[^=/]*=/, "")));
}

function beside(file: string, path: string): string {
  return path.startsWith("/") ? path : pathFrom(posix.dirname(file), path);
}
