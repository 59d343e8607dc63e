import type { Manifest } from "../scenario/manifests/manifests.ts";
import { type RegisteredCluster, templateData } from "../sveltos/cluster.ts";
import { CAPI_CLUSTER } from "../sveltos/names.ts";
import { referencesOf } from "../sveltos/references.ts";
import { fieldsIn } from "../sveltos/templates.ts";
import { valueAt, withValueAt } from "../util/field-path.ts";
import type { JsonObject } from "../util/json.ts";
import { actionsOf } from "./templates.ts";

export type Registration = Omit<RegisteredCluster, "name" | "namespace" | "labels">;

const EXAMPLE = "example";
const SPEC = {
  clusterNetwork: {
    apiServerPort: 6443,
    pods: { cidrBlocks: ["10.244.0.0/16"] },
    services: { cidrBlocks: ["10.96.0.0/12"] },
    serviceDomain: "cluster.local",
  },
  controlPlaneEndpoint: { host: "192.0.2.1", port: 6443 },
  topology: { classRef: { name: EXAMPLE }, version: "v1.34.3", variables: [{ name: EXAMPLE, value: EXAMPLE }] },
};
const PARTS = {
  infrastructure: { apiVersion: "infrastructure.cluster.x-k8s.io/v1beta2", kind: "DockerCluster" },
  controlPlane: { apiVersion: "controlplane.cluster.x-k8s.io/v1beta2", kind: "KubeadmControlPlane" },
};
const PART_READ =
  /^(InfrastructureProvider|Cluster\.spec\.infrastructureRef)|^(KubeadmControlPlane|Cluster\.spec\.controlPlaneRef)/;

/** What a made-up cluster needs beyond its labels, so that these objects' templates find all that they read. */
export function madeUpRegistration(manifests: Manifest[]): Registration {
  const actions = manifests.flatMap(actionsOf).join("\n");
  const readsCluster = manifests
    .flatMap(({ object }) => referencesOf(object))
    .some(({ kind }) => kind === CAPI_CLUSTER.kind);
  const named = Object.keys(SPEC).filter(
    (field) => actions.includes(field) && (readsCluster || actions.includes(".Cluster")),
  );
  let made: JsonObject =
    named.length > 0
      ? { spec: Object.fromEntries(Object.entries(SPEC).filter(([field]) => named.includes(field))) }
      : {};
  for (const path of fieldsIn(actions)) {
    const [root, field, ...rest] = path;
    const [, isInfrastructure, isControlPlane] = PART_READ.exec(path.join(".")) ?? [];
    const part = isInfrastructure ? "infrastructure" : isControlPlane && "controlPlane";
    if (part) made = { [part]: PARTS[part], ...made };
    const isOwn = root === "Cluster" && !part && (field === "spec" || rest[0] === "annotations");
    const isOfPart = part && root !== "Cluster" && (field === "spec" || field === "status");
    const at = isOfPart ? [part, field, ...rest] : field === "spec" ? ["spec", ...rest] : rest;
    const isAbsent = valueAt(templateData({ name: "", namespace: "", labels: {}, ...made }), path) === undefined;
    if ((isOwn || isOfPart) && isAbsent) made = withValueAt(made, at, at.length > 1 && rest.length > 0 ? EXAMPLE : {});
  }
  const fields = [...Object.keys(made.spec ?? {}), ...Object.keys(made)];
  const isClusterApi = readsCluster || fields.some((field) => !["data", "spec", "annotations"].includes(field));
  return { ...(isClusterApi && { kind: "Cluster" }), ...made };
}
