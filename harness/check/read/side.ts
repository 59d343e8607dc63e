import { posix } from "node:path";
import { isWithin } from "../../artifacts/kustomization.ts";
import type { SourceDocument } from "../../files/documents.ts";
import type { Provisioning } from "../../host/programs/program.ts";
import { InputError } from "../../util/errors.ts";
import type { Kustomizations } from "./kustomizations.ts";
import { type Found, objectsOf } from "./objects.ts";
import { directoriesWith, enclosing, isMarkdown, MANIFEST_ENDING, type Snapshot } from "./snapshot.ts";

export const NAMES_SVELTOS_API = /\w\.projectsveltos\.io\/v\d/;
/** A kustomization that the change leaves alone is built only if one of its files has these. */
const MAY_MATTER = /(projectsveltos|x-k8s|fluxcd|argoproj)\.io|ConfigMap|Secret|Generator|Role|:\/\/|github\.com/;

/** A file, a kustomization or a chart: what is read, or passed over, as one. */
export interface Unit {
  /** The file that stands for it. */
  file: string;
  /** All that it is made of. */
  inputs: string[];
  objects: Found[];
  /** Why it gave no objects. */
  unread?: InputError;
  /** It was meant to be read, and is malformed. */
  isBroken?: true;
}

export interface SideInput {
  snapshot: Snapshot;
  kustomizations: Kustomizations;
  /** Those of the other side. */
  others: Kustomizations;
  changed: Set<string>;
}

/** What `kubectl apply` or Flux would make of the paths. */
export async function readSide(side: SideInput, paths: string[], how: Provisioning): Promise<Unit[]> {
  const { snapshot, kustomizations, others, changed } = side;
  const isInPaths = (file: string): boolean => paths.some((path) => isWithin(file, path));
  const files = [...snapshot.files].filter(isInPaths);
  const charts = directoriesWith(["Chart.yaml"], files);
  const own = new Map([...kustomizations.files].filter(([, file]) => isInPaths(file) && !enclosing(file, charts)));
  // What a kustomization stops naming, or has yet to name, is not thereby applied on its own.
  const partsOf = (directory: string): string[] =>
    [...kustomizations.inputsOf(directory), ...others.inputsOf(directory)].filter((path) => path !== directory);
  const parts = new Set([...own.keys()].flatMap(partsOf));

  const units: Unit[] = [];
  const skip = (file: string, inputs: string[], cause: string): number =>
    units.push({ file, inputs, objects: [], unread: new InputError(cause, { file: snapshot.nameOf(file), line: 1 }) });
  const add = (file: string, inputs: string[], read: SourceDocument[] | InputError): number =>
    units.push({
      file,
      inputs,
      ...(read instanceof InputError ? { objects: [], unread: read, isBroken: true } : { objects: objectsOf(read) }),
    });

  for (const [directory, file] of own) {
    if (parts.has(directory) || kustomizations.isComponent(directory)) continue;
    const inputs = [...kustomizations.inputsOf(directory)];
    const isChanged = [file, ...partsOf(directory)].some((input) => changed.has(input));
    if (isChanged || inputs.some((input) => MAY_MATTER.test(snapshot.textOf(input) ?? "")))
      add(file, inputs, await kustomizations.build(directory, how));
  }
  for (const [directory, file] of charts) {
    const inputs = files.filter((one) => isWithin(one, directory) && !isMarkdown(one));
    skip(
      file,
      inputs,
      "this chart makes objects that Sveltos reads, and is not rendered; check a folder that holds its output",
    );
  }
  for (const file of files) {
    const isNamed = paths.includes(file);
    if (parts.has(file) || enclosing(file, charts) || isMarkdown(file)) continue;
    const directory = enclosing(file, own);
    if (directory !== undefined && !isNamed)
      skip(file, [file], `${posix.basename(own.get(directory) ?? "")} in ${directory}/ does not list it`);
    else if (MANIFEST_ENDING.test(file) || isNamed) add(file, [file], snapshot.documentsOf(file));
    else skip(file, [file], "it names Sveltos objects, but is no YAML or JSON file");
  }
  return units;
}
