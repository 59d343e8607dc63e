import { type KubeObject, namespaceObject } from "../../kube/objects.ts";

/** The Service that gives the registry its fixed name on the management cluster. */
export const REGISTRY_SERVICE = { apiVersion: "v1", kind: "Service", namespace: "fleetproof", name: "registry" };
export const REGISTRY_PORT = 5000;

/** On that Service: where this machine reaches the registry, for a later run on the kubeconfig provider. */
export const PUSH_URL = "fleetproof.dev/push-url";

/** The Service has no selector, since the registry is no pod. */
export function registryService(registryUrl: string): KubeObject[] {
  const { apiVersion, kind, namespace, name } = REGISTRY_SERVICE;
  const metadata = { namespace, name, annotations: { [PUSH_URL]: registryUrl } };
  return [namespaceObject(namespace), { apiVersion, kind, metadata, spec: { ports: [{ port: REGISTRY_PORT }] } }];
}
