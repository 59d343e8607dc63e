import type { WorkloadFacts } from "../../evidence/facts.ts";
import type { KubeObject } from "../../kube/objects.ts";
import { OWNER_ANNOTATION } from "../../sveltos/names.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn, textOf } from "../../util/json.ts";
import type { Quote } from "../../util/quote.ts";

export function workloadFacts(workload: KubeObject, quote: Quote): WorkloadFacts {
  const count = (path: string): number => Number(valueAt(workload, path) ?? 0);
  const isDaemonSet = workload.kind === "DaemonSet";
  const wanted = count(isDaemonSet ? "status.desiredNumberScheduled" : "spec.replicas");
  const updated = count(isDaemonSet ? "status.updatedNumberScheduled" : "status.updatedReplicas");
  const running = count(isDaemonSet ? "status.currentNumberScheduled" : "status.replicas");
  const seen = count("status.observedGeneration") >= (workload.metadata.generation ?? 1);
  // Under OnDelete no pod is asked to move, and under a partition only those above it.
  const isManual = valueAt(workload, "spec.updateStrategy.type") === "OnDelete";
  const due = isManual ? 0 : wanted - count("spec.updateStrategy.rollingUpdate.partition");
  const isRolledOut = updated >= due && running === wanted;
  const failure = objectsIn(valueAt(workload, "status.conditions")).find(
    ({ type, status }) =>
      (type === "ReplicaFailure" && status === "True") || (type === "Progressing" && status === "False"),
  );
  const problem = textOf(failure?.message);
  return {
    current: seen && isRolledOut,
    unseen: (!seen && isRolledOut) || undefined,
    wanted,
    available: count(isDaemonSet ? "status.numberAvailable" : "status.availableReplicas"),
    owner: workload.metadata.annotations?.[OWNER_ANNOTATION],
    problem: problem && quote(problem),
  };
}
