import { type FieldManager, fieldManagersOf } from "../kube/managed-fields.ts";
import { CRD, groupOf, type KubeObject } from "../kube/objects.ts";
import { OWNER_ANNOTATION, SVELTOS_DOMAIN, SVELTOS_NAMESPACE } from "./names.ts";
import { SVELTOS } from "./version.ts";

type Write = { group: string; resource: string } & {
  [Part in "subresource" | "namespace" | "name"]?: string | undefined;
};

/** A field manager is by default named for its executable, and kubebuilder gives every operator's this name. */
const SHARED_NAME = "manager";
const NAMESAKE = `${SHARED_NAME} (not Sveltos)`;
/** What healthcheck-manager and event-manager give to the agent, and the reports that they collect from it. */
const AGENT_RESOURCES = ["healthchecks", "healthcheckreports", "eventsources", "eventreports", "reloaderreports"];

export function isSveltosManager(fieldManager: string): boolean {
  return SVELTOS.fieldManagers.includes(fieldManager);
}

export function isSurelySveltos(fieldManager: string): boolean {
  return isSveltosManager(fieldManager) && fieldManager !== SHARED_NAME;
}

/** An object's field managers. One that only shares Sveltos's name gets another, so that nobody takes it for Sveltos. */
export function distinctManagersOf(object: KubeObject): FieldManager[] {
  const all = fieldManagersOf(object);
  return all.map((one) =>
    one.name === SHARED_NAME && one.operation === "Update" && !mayBeSveltosUpdate(object, one, all)
      ? { ...one, name: NAMESAKE }
      : one,
  );
}

/** Sveltos deploys by server-side apply, and makes a plain update in few cases. */
function mayBeSveltosUpdate(object: KubeObject, { fields }: FieldManager, all: FieldManager[]): boolean {
  const { annotations = {} } = object.metadata;
  const isOwn = groupOf(object.apiVersion).endsWith(SVELTOS_DOMAIN) || isAgentObject(object);
  // A finalizer of its own, or the variable PROJECTSVELTOS by which `reloader` restarts a workload.
  if (isOwn || /PROJECTSVELTOS|"v:[^:]*projectsveltos\.io/.test(JSON.stringify(fields))) return true;
  // Helm 3, in an older Sveltos.
  if (all.some(({ name, operation }) => name === SHARED_NAME && operation === "Apply")) return false;
  if ("meta.helm.sh/release-name" in annotations || "helm.sh/hook" in annotations) return true;
  return [CRD.kind, "Namespace"].includes(object.kind) && !all.some(({ name }) => isSurelySveltos(name));
}

function isClassifierAgent(name: string): boolean {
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

/** What Sveltos's other managers write on a workload cluster for themselves. sveltoscluster-manager renews its token. */
export function isForOtherManagers(write: Write): boolean {
  const { group, resource, subresource } = write;
  return (
    isForClassifierAgent(write) ||
    (group === "lib.projectsveltos.io" && AGENT_RESOURCES.includes(resource)) ||
    (resource === "serviceaccounts" && subresource === "token")
  );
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
