import { type KubeObject, REGISTRY_HOST } from "../../kube/objects.ts";

export const ARGOCD_NAMESPACE = "argocd";
export const ARGOCD_PROJECT = "fleetproof";

const REVISIONS = `oci://${REGISTRY_HOST}/revisions`;

/** Lets an Application sync any record's revisions from the registry to the cluster that Argo CD runs in. */
export function argocdAccess(): KubeObject[] {
  return [
    {
      apiVersion: "argoproj.io/v1alpha1",
      kind: "AppProject",
      metadata: { namespace: ARGOCD_NAMESPACE, name: ARGOCD_PROJECT },
      spec: {
        sourceRepos: [`${REVISIONS}/*`],
        destinations: [{ server: "https://kubernetes.default.svc", namespace: "*" }],
        clusterResourceWhitelist: [{ group: "*", kind: "*" }],
      },
    },
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: {
        namespace: ARGOCD_NAMESPACE,
        name: "fleetproof-registry",
        labels: { "argocd.argoproj.io/secret-type": "repo-creds" },
      },
      stringData: { type: "oci", url: REVISIONS, insecureOCIForceHttp: "true" },
    },
  ];
}
