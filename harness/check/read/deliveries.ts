import { pathFrom } from "../../artifacts/kustomization.ts";
import { groupOf, type KubeObject } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, textOf } from "../../util/json.ts";

const OWN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc.*)$/;

/** A Flux Kustomization or an Argo CD Application. */
export function isDelivery({ apiVersion }: KubeObject): boolean {
  return ["kustomize.toolkit.fluxcd.io", "argoproj.io"].includes(groupOf(apiVersion));
}

/** The directories that it applies, if they are of this repository. */
export function pathsAppliedBy(object: KubeObject): string[] {
  if (!isDelivery(object)) return [];
  if (object.kind === "Kustomization") return [pathFrom(".", textOf(valueAt(object, "spec.path")) ?? "")];
  const sources = objectsIn([valueAt(object, "spec.source") ?? null, ...objectsIn(valueAt(object, "spec.sources"))]);
  return sources.flatMap(({ path }) => (typeof path === "string" ? pathFrom(".", path) : []));
}

/** Whether it applies them to the cluster that it is on. */
export function appliesLocally(object: KubeObject): boolean {
  const destination = valueAt(object, "spec.destination.server") ?? valueAt(object, "spec.destination.name");
  return valueAt(object, "spec.kubeConfig") === undefined && OWN_CLUSTER.test(String(destination ?? "in-cluster"));
}
