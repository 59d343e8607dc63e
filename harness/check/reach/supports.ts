import { ADDON_CONTROLLER, isCluster, SVELTOS_DOMAIN, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, stringsIn } from "../../util/json.ts";
import type { Change } from "../read/change.ts";
import { isDelivery } from "../read/deliveries.ts";
import { type Found, isConfiguration, isOfSveltos } from "../read/objects.ts";
import { NAMES_SVELTOS_API } from "../read/side.ts";
import { SIDES } from "../read/snapshot.ts";
import { uncheckedDeliveries } from "./deliveries.ts";
import type { Estates } from "./estate.ts";
import type { Member } from "./members.ts";
import { mentions } from "./reads.ts";
import { type Unchecked, uncheckedAs } from "./unchecked.ts";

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
    return cause ? uncheckedAs(now ?? was, cause) : [];
  });
  return [...changed, ...uncheckedDeliveries(change, estates), ...uncheckedMakers(change, read)];
}

/** Sveltos's own installation, and what makes its objects from a template of its own, as a ResourceSet does. */
function uncheckedMakers(change: Change, read: Set<string>): Unchecked[] {
  return [...change.objects].flatMap((key) => {
    const found = change.after.objects.get(key) ?? change.before.objects.get(key);
    if (!found || read.has(key)) return [];
    const { object } = found;
    if (isOfSveltos(object) || isCluster(object) || isConfiguration(object) || isDelivery(object)) return [];
    const chart = valueAt(object, "spec.chart.spec.chart") ?? valueAt(object, "spec.chartRef.name");
    if (
      chart === SVELTOS_NAMESPACE ||
      (object.kind === ADDON_CONTROLLER.kind && object.metadata.name === ADDON_CONTROLLER.name)
    )
      return uncheckedAs(found, "it changes Sveltos itself; prove that with an upgradeSveltos step");
    const texts = SIDES.map((side) => JSON.stringify(change[side].objects.get(key)?.object.spec ?? ""));
    return texts.some((text) => NAMES_SVELTOS_API.test(text))
      ? uncheckedAs(found, "it makes objects that Sveltos reads")
      : [];
  });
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
