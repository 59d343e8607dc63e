import { posix } from "node:path";
import { isCluster } from "../../sveltos/names.ts";
import { confinedReferences } from "../../sveltos/templates.ts";
import { InputError } from "../../util/errors.ts";
import { type Change, changedObjects } from "../read/change.ts";
import { isConfiguration } from "../read/objects.ts";
import { NAMES_SVELTOS_API, type Unit } from "../read/side.ts";
import { MANIFEST_ENDING, SIDES } from "../read/snapshot.ts";
import type { Estates } from "./estate.ts";
import { mentions } from "./reads.ts";
import type { Unchecked } from "./unchecked.ts";

const NAMES_CLUSTER_API = /^apiVersion: *["']?cluster\.x-k8s\.io\//m;
/** What a kustomization that cannot be built may have had from elsewhere, or may have applied. */
const FAR_REACHING = /^\s*- *["']?(\w+:\/\/|git@|github\.com)|sveltos|(fluxcd|argoproj)\.io/m;

/** Files that name Sveltos's objects but could not be read as such, and submodules. */
export function uncheckedFiles(change: Change, estates: Estates): Unchecked[] {
  const names = estates.after.profiles.flatMap(({ object }) => confinedReferences(object).map(({ name }) => name));
  const byFile = new Map<string, Unchecked>();
  for (const side of SIDES) {
    for (const unit of change[side].units) {
      const { file, inputs, unread, isBroken } = unit;
      if (!unread) continue;
      const isChart = file.endsWith("Chart.yaml");
      const text = inputs.map((input) => change[side].snapshot.textOf(input) ?? "").join("\n");
      const mayBeRead =
        /\b(ConfigMap|Secret|Cluster)\b|Generator\b/.test(text) && names.some((name) => mentions(text, name));
      const isOpaque =
        change[side].snapshot.textOf(file) === undefined || (inputs.length > 1 && FAR_REACHING.test(text));
      const matters =
        NAMES_SVELTOS_API.test(text) ||
        (isChart && NAMES_CLUSTER_API.test(text)) ||
        (isBroken && (mayBeRead || isOpaque));
      if (!matters) continue;
      const isTouched = isChangedIn(change, unit) || (isChart && bearsOnChart(change, file, text));
      byFile.set(file, { what: file, why: unread, isTouched: isTouched || byFile.get(file)?.isTouched === true });
    }
  }
  const submodules = change.submodules.map((file) => ({
    what: file,
    why: new InputError("a submodule's files at the base are not read", { file, line: 1 }),
    isTouched: true,
  }));
  return [...byFile.values(), ...submodules];
}

function isChangedIn({ files }: Change, { inputs }: Unit): boolean {
  return inputs.some((file) => files.has(file));
}

/** Its values may lie anywhere, and the profiles that it makes may select any cluster and read what it names. */
function bearsOnChart(change: Change, file: string, text: string): boolean {
  const isValues = (unit: Unit): boolean =>
    unit.objects.length === 0 && MANIFEST_ENDING.test(unit.file) && !unit.unread && isChangedIn(change, unit);
  const folder = posix.basename(posix.dirname(file));
  const installers = SIDES.flatMap((side) => [...change[side].objects.values()])
    .map(({ object }) => JSON.stringify(object.spec ?? ""))
    .filter((spec) => mentions(spec, folder) && /"(chart|path)"/.test(spec));
  return (
    SIDES.some((side) => change[side].units.some(isValues)) ||
    changedObjects(change).some(
      ({ object }) =>
        installers.includes(JSON.stringify(object.spec ?? "")) ||
        (isCluster(object) && NAMES_SVELTOS_API.test(text)) ||
        (isConfiguration(object) && [text, ...installers].some((one) => mentions(one, object.metadata.name))),
    )
  );
}
