import type { KubeObject } from "../kube/objects.ts";
import { OWNER_ANNOTATION, SVELTOS_NAMESPACE } from "./names.ts";
import { SVELTOS } from "./version.ts";

type Write = { group: string; resource: string; namespace?: string | undefined; name?: string | undefined };

export function isSveltosManager(fieldManager: string): boolean {
  return SVELTOS.fieldManagers.includes(fieldManager);
}

export function isClassifierAgent(name: string): boolean {
  return name.startsWith("sveltos-agent");
}

/** The classifier puts its agent on every cluster, whatever any profile says. */
export function isForClassifierAgent({ group, resource, namespace = SVELTOS_NAMESPACE, name = "" }: Write): boolean {
  if (group === "lib.projectsveltos.io") return resource === "classifiers" || resource === "classifierreports";
  if (resource === "customresourcedefinitions")
    return name.endsWith(".lib.projectsveltos.io") && !name.startsWith("resourcesummaries.");
  if (resource === "namespaces") return name === SVELTOS_NAMESPACE;
  return isClassifierAgent(name) && namespace === SVELTOS_NAMESPACE;
}

/** What Sveltos writes on the management cluster for itself, and for no profile. */
export function isBookkeeping({ group, resource }: Write): boolean {
  return /^(leases|events|(cluster\w+|profiles)\.config\.projectsveltos\.io)\b/.test(`${resource}.${group}`);
}

/** The drift agent, the classifier's agent, and what they need. */
export function isAgentObject({ metadata: { namespace, name, annotations = {} } }: KubeObject): boolean {
  const isOfProfile =
    OWNER_ANNOTATION in annotations || Object.keys(annotations).some((key) => key.includes("helm.sh/"));
  const isOwn =
    namespace === SVELTOS_NAMESPACE ||
    name.includes(SVELTOS_NAMESPACE) ||
    /^(drift-detection|sveltos-agent)/.test(name);
  return isOwn && !isOfProfile;
}
