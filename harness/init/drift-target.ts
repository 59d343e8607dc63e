import { type KubeObject, kindKey, type ObjectRef, refOf } from "../kube/objects.ts";
import type { DriftInput } from "../steps/drift.ts";
import { DRIFT_IGNORE_ANNOTATION } from "../sveltos/names.ts";
import { excludedPaths, hits } from "../sveltos/patches.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";
import { formatPath, valueAt } from "../util/field-path.ts";
import { isJsonObject, type Json } from "../util/json.ts";
import { type DeployedObject, UNKNOWN } from "./deployed.ts";

export type DriftChoice = Pick<DriftInput, "target" | "set" | "delete">;

const SCALED = ["Deployment.apps", "StatefulSet.apps"];
/** Kinds that go at once when deleted, and take nothing with them. The first are the best. */
const NAMESPACED = [
  ...SCALED,
  "ConfigMap",
  "DaemonSet.apps",
  "Service",
  "NetworkPolicy.networking.k8s.io",
  "Role.rbac.authorization.k8s.io",
  "RoleBinding.rbac.authorization.k8s.io",
  "LimitRange",
  "ResourceQuota",
  "PodDisruptionBudget.policy",
  "Ingress.networking.k8s.io",
  "CronJob.batch",
  "ServiceAccount",
  "Secret",
];
const CLUSTER_WIDE = [
  "ClusterRole.rbac.authorization.k8s.io",
  "ClusterRoleBinding.rbac.authorization.k8s.io",
  "PriorityClass.scheduling.k8s.io",
  "StorageClass.storage.k8s.io",
  "Namespace",
];
const KINDS = [...NAMESPACED, ...CLUSTER_WIDE];
const UNWATCHED = [DRIFT_IGNORE_ANNOTATION, "helm.sh/hook"];
/** Signs that a patch renames or removes something, or takes it out of drift detection. */
const DISRUPTIVE = /driftDetectionIgnore|\bremove\b|\$patch|\/metadata\/name|\bnull\b|\{\{/;

/** The changes that Sveltos is bound to undo, the most telling first.  */
export function driftChoices(
  deployed: DeployedObject[],
  spec: ProfileSpec,
  patchesFrom: { text: string }[],
): DriftChoice[] {
  if (patchesFrom.some(({ text }) => DISRUPTIVE.test(text))) return [];
  const outOfBounds = [
    ...(spec.driftExclusions ?? []),
    ...(spec.patches ?? []).filter(({ patch }) => DISRUPTIVE.test(patch)),
  ];
  const autoscaled = deployed.map(({ object }) => valueAt(object, "spec.scaleTargetRef.name"));
  return deployed
    .filter(({ object }) => KINDS.includes(kindKey(object)) && !JSON.stringify(refOf(object)).includes(UNKNOWN))
    .filter(({ object }) => UNWATCHED.every((key) => valueAt(object, ["metadata", "annotations", key]) === undefined))
    .filter(({ object }) => !outOfBounds.some(({ target }) => mayHit(target, object)))
    .sort((a, b) => KINDS.indexOf(kindKey(a.object)) - KINDS.indexOf(kindKey(b.object)))
    .flatMap((item) => {
      const patched = patchesFrom.length > 0 || (spec.patches ?? []).some(({ target }) => mayHit(target, item.object));
      const set = patched || autoscaled.includes(item.object.metadata.name) ? undefined : fieldToChange(item);
      if (set) return [{ target: targetOf(item), set }];
      return item.object.kind === "Namespace" ? [] : [{ target: targetOf(item), delete: true } as DriftChoice];
    })
    .sort((a, b) => Number(a.set === undefined) - Number(b.set === undefined));
}

/** The changes that `driftExclusions` tell Sveltos to leave alone. */
export function excludedChoices(deployed: DeployedObject[], spec: ProfileSpec): DriftChoice[] {
  if (spec.patchesFrom?.length) return [];
  return deployed
    .filter(({ object, secret }) => !secret && NAMESPACED.includes(kindKey(object)) && !object.immutable)
    .filter(({ object }) => !JSON.stringify(refOf(object)).includes(UNKNOWN))
    .filter(({ object }) => !(spec.patches ?? []).some(({ target }) => mayHit(target, object)))
    .flatMap((item) =>
      excludedPaths(item.object, spec as Json, "yes").flatMap((path): DriftChoice[] => {
        const [field, value] = [formatPath(path), valueAt(item.object, path)];
        if (field === "spec.replicas" && typeof value === "number")
          return [{ target: targetOf(item), set: { [field]: value + 1 } }];
        const isFreeText = item.object.kind === "ConfigMap" && path[0] === "data" && typeof value === "string";
        return isFreeText && value !== "drifted" ? [{ target: targetOf(item), set: { [field]: "drifted" } }] : [];
      }),
    );
}

/** Only a field that the manifest itself sets: one that a drift adds would survive the repair. */
function fieldToChange({ object, secret }: DeployedObject): DriftChoice["set"] {
  if (secret) return undefined;
  const replicas = valueAt(object, "spec.replicas");
  if (SCALED.includes(kindKey(object)) && typeof replicas === "number")
    return { "spec.replicas": replicas === 1 ? 2 : 1 };
  const path = { ConfigMap: ["data"], Namespace: ["metadata", "labels"] }[object.kind];
  const map = path && !object.immutable ? valueAt(object, path) : undefined;
  const [key] = Object.entries(isJsonObject(map) ? map : {})
    // Kubernetes checks or owns the labels under its own domain.
    .filter(([name, value]) => value !== "drifted" && !name.includes(UNKNOWN) && !name.includes("kubernetes.io/"))
    .map(([name]) => name);
  return path && key !== undefined ? { [formatPath([...path, key])]: "drifted" } : undefined;
}

function targetOf({ object, defaultNamespace }: DeployedObject): ObjectRef {
  const { apiVersion, kind, namespace = defaultNamespace, name } = refOf(object);
  return NAMESPACED.includes(kindKey(object)) ? { apiVersion, kind, namespace, name } : { apiVersion, kind, name };
}

function mayHit(target: Json | undefined, object: KubeObject): boolean {
  return hits(target, object) !== "no";
}
