import { isJsonObject, type Json, type JsonObject } from "../util/json.ts";

/** The reserved name of the cluster that runs Sveltos. */
export const MANAGEMENT = "management";
/** The registry's name for all who pull from it, on every provider. */
export const REGISTRY_HOST = "registry.fleetproof.svc:5000";

export type KindRef = { apiVersion: string; kind: string };
export type ObjectRef = KindRef & { namespace?: string; name: string };

export type ObjectMeta = JsonObject & {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  deletionTimestamp?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
};

export type KubeObject = { [key: string]: Json } & KindRef & { metadata: ObjectMeta };

export function refOf(object: KubeObject): ObjectRef {
  const { name, namespace } = object.metadata;
  return { apiVersion: object.apiVersion, kind: object.kind, ...(namespace ? { namespace } : {}), name };
}

export function groupOf(apiVersion: string): string {
  return apiVersion.includes("/") ? apiVersion.slice(0, apiVersion.indexOf("/")) : "";
}

/** Names a kind whatever its version, as `Deployment.apps`. */
export function kindKey({ apiVersion, kind }: KindRef): string {
  const group = groupOf(apiVersion);
  return group ? `${kind}.${group}` : kind;
}

/** The reverse of `kindKey`, which keeps no version. */
export function kindOfKey(key: string): KindRef {
  const [kind = "", ...group] = key.split(".");
  return { apiVersion: group.length > 0 ? `${group.join(".")}/v1` : "v1", kind };
}

export function objectKey(ref: ObjectRef): string {
  return `${kindKey(ref)}/${ref.namespace ?? ""}/${ref.name}`;
}

/** As a sentence names an object: `Deployment addon/admission`. */
export function describeRef({ kind, namespace, name }: Omit<ObjectRef, "apiVersion">): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

export function namespaceObject(name: string, annotations?: Record<string, string>): KubeObject {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name, ...(annotations && { annotations }) } };
}

export function isKubeObject(value: unknown): value is KubeObject {
  if (!isJsonObject(value) || !isJsonObject(value.metadata)) return false;
  return [value.apiVersion, value.kind, value.metadata.name].every((field) => typeof field === "string");
}

/** A manifest may leave the namespace `default` out. */
export function isSameObject(a: ObjectRef, b: ObjectRef): boolean {
  return (
    objectKey({ ...a, namespace: a.namespace ?? "default" }) ===
    objectKey({ ...b, namespace: b.namespace ?? "default" })
  );
}

/** No server has this kind: it is how the evidence names one of Helm's release Secrets, decoded. */
export const HELM_RELEASE: KindRef = { apiVersion: "helm.sh/v3", kind: "Release" };
export const WORKLOADS: KindRef[] = ["Deployment", "DaemonSet", "StatefulSet"].map((kind) => ({
  apiVersion: "apps/v1",
  kind,
}));

export function isKind(ref: KindRef, ...kinds: KindRef[]): boolean {
  return kinds.some((kind) => kindKey(kind) === kindKey(ref));
}

export function isWorkload(ref: KindRef): boolean {
  return isKind(ref, ...WORKLOADS);
}

export const JOB: KindRef = { apiVersion: "batch/v1", kind: "Job" };
export const POD: KindRef = { apiVersion: "v1", kind: "Pod" };
export const AUTOSCALER: KindRef = { apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler" };
export const CRD: KindRef = { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" };

/** The form of most objects' names: a DNS subdomain. */
export const SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
