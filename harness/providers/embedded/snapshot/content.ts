import { randomUUID } from "node:crypto";
import type { KeyValues } from "../../../clients/etcd.ts";

/**
 * All that a snapshot may hold: each folder in etcd, with its `<resource>.<group>`. None has a credential, an address or
 * a cluster's identity, as the UID of `kube-system` is. An API server makes the rest of its first objects itself.
 */
export const RESOURCES: Record<string, string> = {
  "apiextensions.k8s.io/customresourcedefinitions": "customresourcedefinitions.apiextensions.k8s.io",
  "apiregistration.k8s.io/apiservices": "apiservices.apiregistration.k8s.io",
  clusterrolebindings: "clusterrolebindings.rbac.authorization.k8s.io",
  clusterroles: "clusterroles.rbac.authorization.k8s.io",
  flowschemas: "flowschemas.flowcontrol.apiserver.k8s.io",
  priorityclasses: "priorityclasses.scheduling.k8s.io",
  prioritylevelconfigurations: "prioritylevelconfigurations.flowcontrol.apiserver.k8s.io",
};

const UID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

export function worthKeeping(stored: KeyValues): KeyValues {
  return Object.fromEntries(Object.entries(stored).filter(([key]) => resourceOf(key) !== undefined));
}

/** No two clusters share a UID. In JSON and protobuf alike an object's own comes first, and a new one is as long. */
export function withNewUids(snapshot: KeyValues): KeyValues {
  const renew = (value: string): string =>
    Buffer.from(Buffer.from(value, "base64").toString("latin1").replace(UID, randomUUID()), "latin1").toString(
      "base64",
    );
  return Object.fromEntries(Object.entries(snapshot).map(([key, value]) => [key, renew(value)]));
}

/** By `<resource>.<group>`. */
export function countObjects(snapshot: KeyValues): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const resource of Object.keys(snapshot).flatMap((key) => resourceOf(key) ?? []))
    counts[resource] = (counts[resource] ?? 0) + 1;
  return counts;
}

function resourceOf(key: string): string | undefined {
  return RESOURCES[key.slice(0, key.lastIndexOf("/"))];
}
