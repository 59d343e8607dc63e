import { isWithin, pathFrom } from "../../artifacts/kustomization.ts";
import { describeRef, groupOf, refOf } from "../../kube/objects.ts";
import { isCluster, SVELTOS_DOMAIN } from "../../sveltos/names.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, stringsIn, textOf } from "../../util/json.ts";
import type { Change } from "../read/change.ts";
import { type Found, isConfiguration, isOfSveltos } from "../read/objects.ts";
import { SIDES } from "../read/snapshot.ts";
import type { Estates } from "./estate.ts";
import type { Member } from "./members.ts";
import { mentions } from "./reads.ts";
import type { Unchecked } from "./unchecked.ts";

/** Changes to what no profile names, but Sveltos's work rests on. `read` has the keys of what profiles do name. */
export function uncheckedSupports(change: Change, estates: Estates, members: Member[], read: Set<string>): Unchecked[] {
  const staying = members.flatMap(({ found }) => (found.before && found.after) || []);
  const needed = [
    ...estates.after.objects.filter(({ key, object }) => isOfSveltos(object) || read.has(key)),
    ...staying,
  ];
  const grants = new Set(estates.before.grants().map(({ key }) => key));
  const causeOf = (was: Found, now: Found | undefined): string | false => {
    const { kind, metadata } = was.object;
    if (kind === "Namespace")
      return (
        !now &&
        needed.some(({ object }) => object.metadata.namespace === metadata.name) &&
        "it would take along objects that Sveltos reads"
      );
    if (grants.has(was.key)) {
      const kept = new Set(now ? permissionsOf(now) : []);
      return (
        permissionsOf(was).some((one) => !kept.has(one)) &&
        "Sveltos loses a permission, which shows only when it next deploys"
      );
    }
    if (isCluster(was.object))
      return kind === "Cluster" && !now && "Cluster API destroys the cluster, with all that it holds";
    const cluster = isConfiguration(was.object) && staying.find((one) => isSettingOf(was, one));
    return cluster ? `Sveltos reads it to reach or set up the cluster ${cluster.object.metadata.name}` : false;
  };
  const changed = [...change.objects].flatMap((key) => {
    const [was, now] = SIDES.map((side) => change[side].objects.get(key));
    const cause = was && causeOf(was, now);
    return cause ? uncheckedAs(now ?? was, cause, true) : [];
  });
  return [...changed, ...uncheckedDeliveries(change)];
}

/** Flux's Kustomizations and Argo CD's Applications that apply Sveltos's objects, and may rewrite them on the way. */
function uncheckedDeliveries(change: Change): Unchecked[] {
  const byKey = new Map<string, Unchecked>();
  for (const side of SIDES) {
    const { objects, units, snapshot } = change[side];
    const own = units.filter((unit) => unit.objects.some(({ object }) => isOfSveltos(object)));
    for (const found of objects.values()) {
      const { key, object } = found;
      if (!["kustomize.toolkit.fluxcd.io", "argoproj.io"].includes(groupOf(object.apiVersion))) continue;
      const given = textOf(valueAt(object, "spec.path") ?? valueAt(object, "spec.source.path"));
      const path = pathFrom(".", given ?? "");
      if ((given === undefined && object.kind !== "Kustomization") || !own.some(({ file }) => isWithin(file, path)))
        continue;
      const has = (...fields: string[]): boolean =>
        fields.some((field) => valueAt(object, `spec.${field}`) !== undefined);
      const rewrites = has(
        "patches",
        "components",
        "targetNamespace",
        "namePrefix",
        "nameSuffix",
        "source.kustomize",
        "source.plugin",
      );
      const inputs = units.filter(({ file }) => isWithin(file, path)).flatMap((unit) => unit.inputs);
      const sources = objectsIn(valueAt(object, "spec.postBuild.substituteFrom")).map(({ name }) => name);
      const fills = has("postBuild") && inputs.some((file) => snapshot.textOf(file)?.includes("${"));
      const isTouched =
        change.objects.has(key) ||
        ((rewrites || fills) && inputs.some((file) => change.files.has(file))) ||
        (fills && [...change.objects].some((other) => sources.includes(objects.get(other)?.object.metadata.name)));
      if (isTouched || ((rewrites || fills) && !byKey.has(key)))
        byKey.set(
          key,
          uncheckedAs(found, "it applies Sveltos's objects, and what it does to them is not rehearsed", isTouched),
        );
    }
  }
  return [...byKey.values()];
}

function uncheckedAs({ object, placeOf }: Found, cause: string, isTouched: boolean): Unchecked {
  return { what: describeRef(refOf(object)), why: new InputError(cause, placeOf([])), isTouched };
}

/** Its kubeconfig, or what one of Sveltos's annotations on it names. */
function isSettingOf({ object: { metadata } }: Found, { object: cluster }: Found): boolean {
  const { name, namespace, annotations = {} } = cluster.metadata;
  const kubeconfigs = [valueAt(cluster, "spec.kubeconfigName"), `${name}-sveltos-kubeconfig`, `${name}-kubeconfig`];
  return (
    (metadata.namespace === namespace && kubeconfigs.includes(metadata.name)) ||
    Object.entries(annotations).some(
      ([key, value]) => key.includes(SVELTOS_DOMAIN) && mentions(String(value), metadata.name),
    )
  );
}

/** Of a role, each verb on each resource. Of a binding, each subject with its role. */
function permissionsOf({ object }: Found): string[] {
  const rules = objectsIn(object.rules).flatMap(({ apiGroups, resources, verbs, resourceNames = [] }) =>
    stringsIn(apiGroups).flatMap((group) =>
      stringsIn(resources).flatMap((resource) =>
        stringsIn(verbs).map((verb) => [group, resource, verb, resourceNames]),
      ),
    ),
  );
  const bindings = objectsIn(object.subjects).map(({ name, namespace }) => [
    name,
    namespace,
    valueAt(object, "roleRef.name"),
  ]);
  return [...rules, ...bindings].map((one) => JSON.stringify(one));
}
