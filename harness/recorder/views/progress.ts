import type { DeployedFacts } from "../../evidence/entries.ts";
import { AUTOSCALER, isKind, JOB, type KubeObject, POD } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { type JsonObject, objectsIn } from "../../util/json.ts";
import { type Quote, quoteAll } from "../../util/quote.ts";

type Progress = DeployedFacts["progress"];

/** How far an object has come that is no workload, and yet must get somewhere. */
export function progressOf(object: KubeObject, quote: Quote): Progress {
  const conditions = objectsIn(valueAt(object, "status.conditions"));
  const isTrue = (wanted: string): JsonObject | undefined =>
    conditions.find(({ type, status }) => type === wanted && status === "True");
  const because = (condition: JsonObject | undefined): string | undefined =>
    quoteAll([condition?.message ?? condition?.reason], quote)[0];

  if (isKind(object, JOB)) {
    const expires = valueAt(object, "spec.ttlSecondsAfterFinished") !== undefined || undefined;
    if (isTrue("Failed")) return { state: "failed", why: because(isTrue("Failed")), expires };
    return { state: isTrue("Complete") || valueAt(object, "spec.suspend") ? "ready" : "waiting", expires };
  }
  if (isKind(object, POD)) {
    const phase = valueAt(object, "status.phase");
    const state = isTrue("Ready") || phase === "Succeeded" ? "ready" : phase === "Failed" ? "failed" : "waiting";
    return {
      state,
      why: state === "ready" ? undefined : because(conditions.findLast(({ status }) => status === "False")),
    };
  }
  if (!isKind(object, AUTOSCALER)) return undefined;
  // It has no observedGeneration. Until it has brought the replicas into its range, it may yet undo the rollout's.
  const [least, most, ...counts] = [
    "spec.minReplicas",
    "spec.maxReplicas",
    "status.currentReplicas",
    "status.desiredReplicas",
  ].map((path) => Number(valueAt(object, path) ?? 0));
  const hasLooked =
    conditions.length > 0 || "autoscaling.alpha.kubernetes.io/conditions" in (object.metadata.annotations ?? {});
  const isInRange =
    counts.every((count) => count === 0) || counts.some((count) => count >= Number(least) && count <= Number(most));
  return hasLooked && isInRange ? { state: "ready" } : { state: "waiting", why: "it has not scaled its target yet" };
}
