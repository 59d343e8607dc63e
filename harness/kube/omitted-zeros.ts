/**
 * The numbers and flags that Kubernetes leaves out when they are zero: in Go, `omitempty` and no pointer.
 * No schema tells them from a pointer such as `runAsUser`, whose absence is not zero. By type, from k8s.io/api v0.36.
 */
const OMITTED: Record<string, string[]> = {
  Container: ["stdin", "stdinOnce", "tty"],
  ContainerPort: ["hostPort"],
  ContainerStateTerminated: ["signal"],
  CustomResourceColumnDefinition: ["priority"],
  CustomResourceDefinitionSpec: ["preserveUnknownFields"],
  CustomResourceDefinitionVersion: ["deprecated"],
  DaemonSetSpec: ["minReadySeconds"],
  DaemonSetStatus: ["numberAvailable", "numberUnavailable", "updatedNumberScheduled"],
  DeploymentSpec: ["minReadySeconds", "paused"],
  DeploymentStatus: ["availableReplicas", "readyReplicas", "replicas", "unavailableReplicas", "updatedReplicas"],
  EphemeralContainer: ["stdin", "stdinOnce", "tty"],
  Event: ["count", "deprecatedCount"],
  HorizontalPodAutoscalerStatus: ["currentReplicas"],
  JobStatus: ["active", "failed", "succeeded"],
  NodeSpec: ["unschedulable"],
  PodSpec: ["hostIPC", "hostNetwork", "hostPID"],
  PriorityClass: ["globalDefault"],
  Probe: ["initialDelaySeconds"],
  ReplicaSetSpec: ["minReadySeconds"],
  ReplicaSetStatus: ["availableReplicas", "fullyLabeledReplicas", "readyReplicas"],
  ReplicationControllerSpec: ["minReadySeconds"],
  ReplicationControllerStatus: ["availableReplicas", "fullyLabeledReplicas", "readyReplicas"],
  ResourcePolicyRule: ["clusterScope"],
  ServiceBackendPort: ["number"],
  ServicePort: ["nodePort"],
  ServiceSpec: ["healthCheckNodePort", "publishNotReadyAddresses"],
  StatefulSetSpec: ["minReadySeconds"],
  StatefulSetStatus: ["currentReplicas", "readyReplicas", "updatedReplicas"],
};
const OMITTED_IN_ANY_TYPE = ["observedGeneration", "readOnly"];
/** With no `storageClassName` a claim gets the default class, and with an empty one it gets none. */
const EMPTY_IS_NOT_UNSET = /Class(Name)?$/;

/** Whether a field of one of Kubernetes's own types is zero when it is absent. `type` is the field's, in JSON. */
export function omitsZero(owner: string, field: string, type: string): boolean {
  if (type === "string") return !EMPTY_IS_NOT_UNSET.test(field);
  if (type === "array" || type === "object") return true;
  return OMITTED_IN_ANY_TYPE.includes(field) || OMITTED[owner]?.includes(field) === true;
}
