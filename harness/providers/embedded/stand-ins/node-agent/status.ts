import { valueAt } from "../../../../util/field-path.ts";
import { type JsonObject, objectsIn } from "../../../../util/json.ts";
import type { Container, Pod } from "./pod.ts";

export type ContainerState = { restarts: number } & (
  | { is: "waiting"; reason: string; message?: string }
  | { is: "running"; ready: boolean; since: string }
  | { is: "terminated"; exitCode: number; message?: string; since: string }
);
export type StateOf = (container: Container) => ContainerState;

export function timestamp(): string {
  return new Date().toISOString().replace(/\.\d+Z$/, "Z");
}

/** The states of a pod whose commands do not run: whatever should end has ended well, and the rest is ready. */
export function pretendedStates(pod: Pod): StateOf {
  const since = String(valueAt(pod, "status.startTime") ?? timestamp());
  const ends =
    pod.spec.restartPolicy !== "Always" &&
    (pod.metadata.annotations?.["helm.sh/hook"] !== undefined ||
      objectsIn(pod.metadata.ownerReferences).some(({ kind }) => kind === "Job"));
  return (container) =>
    ends || (pod.spec.initContainers?.includes(container) && container.restartPolicy !== "Always")
      ? { is: "terminated", exitCode: 0, since, restarts: 0 }
      : { is: "running", ready: true, since, restarts: 0 };
}

/** The status that a kubelet would write for containers in these states. */
export function podStatus(pod: Pod, stateOf: StateOf): JsonObject {
  const { containers, initContainers = [] } = pod.spec;
  const states = [...initContainers, ...containers].map(stateOf);
  const main = containers.map(stateOf);
  const initialized = initContainers.map(stateOf).every((state) => succeeded(state) || isReady(state));
  const over = main.every(({ is }) => is === "terminated");
  const failed = (state: ContainerState): boolean => state.is === "terminated" && !succeeded(state);
  const started = main.every((state) => state.is !== "waiting" || state.restarts > 0);
  let phase = initialized && started ? "Running" : "Pending";
  if (over) phase = main.some(failed) ? "Failed" : "Succeeded";
  if (initContainers.map(stateOf).some(failed)) phase = "Failed";

  const ready = initialized && main.every(isReady);
  const message = [...new Set(states.flatMap((state) => ("message" in state && state.message) || []))].join("; ");
  const why = {
    reason: phase === "Succeeded" ? "PodCompleted" : "ContainersNotReady",
    ...(message ? { message } : {}),
  };
  const statuses = (list: Container[]): JsonObject[] => list.map((each) => containerStatus(each, stateOf(each)));
  return {
    phase,
    startTime: valueAt(pod, "status.startTime") ?? timestamp(),
    conditions: [
      condition(pod, "PodScheduled", true),
      condition(pod, "Initialized", initialized, { reason: "ContainersNotInitialized" }),
      condition(pod, "ContainersReady", ready, why),
      condition(pod, "Ready", ready, why),
    ],
    ...(initContainers.length > 0 ? { initContainerStatuses: statuses(initContainers) } : {}),
    containerStatuses: statuses(containers),
  };
}

export function condition(pod: Pod, type: string, isMet: boolean, whyNot: JsonObject = {}): JsonObject {
  const status = isMet ? "True" : "False";
  const same = objectsIn(valueAt(pod, "status.conditions")).find((old) => old.type === type && old.status === status);
  return { type, status, lastTransitionTime: same?.lastTransitionTime ?? timestamp(), ...(isMet ? {} : whyNot) };
}

function containerStatus({ name, image }: Container, state: ContainerState): JsonObject {
  const common = { name, image, imageID: "", restartCount: state.restarts, started: state.is === "running" };
  if (state.is === "running") return { ...common, ready: state.ready, state: { running: { startedAt: state.since } } };
  const message: JsonObject = state.message ? { message: state.message } : {};
  if (state.is === "waiting")
    return { ...common, ready: false, state: { waiting: { reason: state.reason, ...message } } };
  const { exitCode, since } = state;
  const reason = exitCode === 0 ? "Completed" : "Error";
  return { ...common, ready: false, state: { terminated: { exitCode, reason, finishedAt: since, ...message } } };
}

function succeeded(state: ContainerState): boolean {
  return state.is === "terminated" && state.exitCode === 0;
}

function isReady(state: ContainerState): boolean {
  return state.is === "running" && state.ready;
}
