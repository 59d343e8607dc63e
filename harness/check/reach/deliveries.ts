import { posix } from "node:path";
import { isWithin } from "../../artifacts/kustomization.ts";
import { IGNORE_FILE } from "../../artifacts/source-ignore.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isCluster } from "../../sveltos/names.ts";
import { confinedReferences, mayName } from "../../sveltos/templates.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, type Json, objectsIn, sameJson } from "../../util/json.ts";
import { type Change, changedObjects } from "../read/change.ts";
import { pathsAppliedBy } from "../read/deliveries.ts";
import { type Found, isConfiguration, isOfSveltos } from "../read/objects.ts";
import type { Unit } from "../read/side.ts";
import { SIDES, type Side } from "../read/snapshot.ts";
import type { Estates } from "./estate.ts";
import { type Unchecked, uncheckedAs } from "./unchecked.ts";

const REWRITES = [
  ...["patches", "components", "targetNamespace", "namePrefix", "nameSuffix", "commonMetadata"],
  ...["source.kustomize", "source.plugin"],
];
/** These say only when it is applied, and how long that may take. */
const TIMING = ["interval", "retryInterval", "timeout", "wait", "healthChecks"];

/** Flux's Kustomizations and Argo CD's Applications that apply what Sveltos reads, and may rewrite it on the way. */
export function uncheckedDeliveries(change: Change, estates: Estates): Unchecked[] {
  const references = SIDES.flatMap((side) => estates[side].profiles).flatMap(({ object }) =>
    confinedReferences(object),
  );
  // Whatever its namespace, since the delivery may give it another.
  const matters = ({ object }: Found): boolean =>
    isOfSveltos(object) ||
    isCluster(object) ||
    references.some((one) => mayName({ ...one, namespace: undefined }, object));
  const deliveries = new Map(
    SIDES.flatMap((side) => [...change[side].objects].filter(([, { object }]) => pathsAppliedBy(object).length > 0)),
  );
  return [...deliveries].flatMap(([key, delivery]) => {
    const { object } = delivery;
    const unitsOn = (side: Side): Unit[] => {
      const own = change[side].objects.get(key)?.object;
      const paths = own ? pathsAppliedBy(own) : [];
      return change[side].units.filter(({ file }) => paths.some((path) => isWithin(file, path)));
    };
    const [was = [], now = []] = SIDES.map((side) => unitsOn(side).flatMap(({ objects }) => objects.filter(matters)));
    if (was.length + now.length === 0) return [];
    const inputs = SIDES.flatMap((side) => unitsOn(side).flatMap((unit) => unit.inputs));
    const has = (field: string): boolean => valueAt(object, `spec.${field}`) !== undefined;
    // One that names no namespace has been given `default`.
    const isPlaced = ({ object: one }: Found): boolean =>
      isConfiguration(one) &&
      one.metadata.namespace === "default" &&
      !references.some((reference) => mayName(reference, one));
    const rewrites = REWRITES.some(has) || (has("destination.namespace") && [...was, ...now].some(isPlaced));
    const fills =
      has("postBuild") &&
      SIDES.some((side) => inputs.some((file) => change[side].snapshot.textOf(file)?.includes("${")));
    const fillsFrom = objectsIn(valueAt(object, "spec.postBuild.substituteFrom")).map(({ name }) => name);
    const isTouched =
      isEdited(change, key) ||
      isSourceEdited(change, object) ||
      isMoved(change, was, now) ||
      ((rewrites || fills) && inputs.some((file) => change.files.has(file))) ||
      (fills && changedObjects(change).some((one) => fillsFrom.includes(one.object.metadata.name)));
    if (!isTouched && !rewrites && !fills) return [];
    const cause =
      "it applies objects that Sveltos reads, and which it applies, or what it does to them, is not rehearsed";
    return { ...uncheckedAs(delivery, cause), isTouched };
  });
}

function isEdited(change: Change, key: string): boolean {
  const [was, now] = SIDES.map((side): Json => {
    const found = change[side].objects.get(key);
    if (!found || found.isAmbiguous) return found?.digest ?? null;
    const spec = isJsonObject(found.object.spec) ? found.object.spec : {};
    return Object.fromEntries(Object.entries(spec).filter(([field]) => !TIMING.includes(field)));
  });
  return !sameJson(was, now);
}

function isSourceEdited(change: Change, delivery: KubeObject): boolean {
  const name = valueAt(delivery, "spec.sourceRef.name");
  if (name === undefined) return false;
  const sources = SIDES.flatMap((side) => [...change[side].objects.values()]).filter(
    ({ object }) => isFluxObject(object) && object.metadata.name === name && object.spec !== undefined,
  );
  return (
    sources.some(({ key }) => isEdited(change, key)) ||
    [...change.files].some((file) => posix.basename(file) === IGNORE_FILE)
  );
}

/** An object that both sides have has come into its paths, or has left them. */
function isMoved({ before, after }: Change, was: Found[], now: Found[]): boolean {
  const [had, has] = [was, now].map((all) => new Set(all.map(({ key }) => key)));
  return [...was, ...now].some(
    ({ key }) => before.objects.has(key) && after.objects.has(key) && had?.has(key) !== has?.has(key),
  );
}
