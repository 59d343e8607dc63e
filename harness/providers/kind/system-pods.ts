import type { KubeObject } from "../../kube/objects.ts";
import { valueAt } from "../../util/field-path.ts";
import { type JsonObject, textOf } from "../../util/json.ts";
import { statusesOf, waitingReasons } from "../shared/pods.ts";
import { hasCondition } from "../shared/probes.ts";

/** How long a pod may go on with a reason for not starting, and how long with none. */
const TROUBLED_MS = 60_000;
const SLOW_MS = 180_000;
/** The longest that a kubelet waits before it starts a crashed container again. */
const BACK_OFF_MS = 300_000;
const MOST_RESTARTS = 3;
const STARTING = /: (ContainerCreating|PodInitializing)$/;

export interface Breakage {
  pod: KubeObject;
  cause: string;
  /** The container whose log shows it. */
  container?: string | undefined;
}

type Tracked = { pod: KubeObject; since: number; wasReady: boolean; warning?: string | undefined };

/** The health of the pods that a cluster, Sveltos and Argo CD consist of. None of them is the rollout's doing. */
export class SystemPods {
  readonly #pods = new Map<string, Tracked>();
  readonly #isCutOff: (pod: KubeObject) => boolean;
  /** Those that were down while cut off, until they are ready again. A kubelet's back-off outlasts the outage. */
  readonly #recovering = new Set<string | undefined>();
  #crash: Breakage | undefined;
  /** Once set, one crash is enough. While a cluster starts, its parts may find each other missing. */
  isUp = false;

  constructor(isCutOff: (pod: KubeObject) => boolean = () => false) {
    this.#isCutOff = isCutOff;
  }

  /** Gives the containers that have just been started again after they ended by themselves, as Sveltos's do. */
  observe(pod: KubeObject, isGone: boolean, now: number): string[] {
    const key = pod.metadata.uid ?? "";
    const before = this.#pods.get(key);
    if (isGone || pod.metadata.deletionTimestamp || valueAt(pod, "status.phase") === "Succeeded") {
      this.#pods.delete(key);
      return [];
    }
    const goesOn = before && !isReady(before.pod) && nodeOf(before.pod) === nodeOf(pod);
    const wasReady = (before?.wasReady ?? false) || isReady(pod);
    this.#pods.set(key, goesOn ? { ...before, pod, wasReady } : { pod, since: now, wasReady });
    const isExcused = this.isExcused(pod);
    if (isReady(pod)) this.#recovering.delete(key);
    else if (isExcused) this.#recovering.add(key);
    if (isExcused) return [];

    const restartsOf = (of: KubeObject | undefined, name: unknown): number =>
      Number(statusesOf(of).find((it) => it.name === name)?.restartCount ?? 0);
    const restarted = statusesOf(pod).filter(({ name }) => restartsOf(pod, name) > restartsOf(before?.pod, name));
    const counts = this.isUp && before?.wasReady;
    const crashed = statusesOf(pod).find((status) => {
      const isNew = restarted.includes(status) || valueAt(status, "state.terminated") !== undefined;
      return isNew && exitOf(status) && (counts || restartsOf(pod, status.name) >= MOST_RESTARTS);
    });
    if (crashed)
      this.#crash ??= {
        pod,
        container: textOf(crashed.name),
        cause: `its container ${crashed.name} ${exitOf(crashed)}`,
      };
    return counts && !crashed ? restarted.map(({ name }) => String(name)) : [];
  }

  isExcused(pod: KubeObject): boolean {
    return this.#isCutOff(pod) || this.#recovering.has(pod.metadata.uid);
  }

  /** Why a kubelet cannot mount a volume or make a sandbox shows in Warning events alone. */
  warn(event: KubeObject): void {
    const tracked = this.#pods.get(textOf(valueAt(event, "involvedObject.uid")) ?? "");
    if (tracked && event.reason !== "FailedScheduling") tracked.warning = `${event.reason}: ${event.message}`;
  }

  /** A line for each pod that is not ready, or has crashed. */
  unready(): string[] {
    if (this.#crash) return [`Pod ${this.#crash.pod.metadata.name}: ${this.#crash.cause}`];
    return this.#unready().map(({ pod }) => waitingReasons(pod)[0] ?? `Pod ${pod.metadata.name}: not ready`);
  }

  /** The pod to give up on, if any. No time before `busyUntil` counts, as images were still on their way. */
  breakage(now: number, busyUntil: number): Breakage | undefined {
    if (this.#crash) return this.#crash;
    for (const tracked of this.#pods.values()) if (this.#isCutOff(tracked.pod)) tracked.since = now;
    for (const { pod, since, warning } of this.#unready()) {
      const reasons = waitingReasons(pod).filter((reason) => !STARTING.test(reason));
      const trouble =
        reasons[0]?.replace(/^Pod \S+ /, "") ?? (valueAt(pod, "status.phase") === "Pending" ? warning : undefined);
      const allowed = this.isExcused(pod) ? BACK_OFF_MS + SLOW_MS : trouble ? TROUBLED_MS : SLOW_MS;
      if (now - Math.max(since, busyUntil) < allowed) continue;
      const container = textOf(statusesOf(pod).find(({ ready }) => !ready)?.name);
      const cause = [`it has not been ready for ${allowed / 1000} s`, trouble ?? warning].filter(Boolean).join(": ");
      return { pod, container, cause };
    }
    return undefined;
  }

  #unready(): Tracked[] {
    return [...this.#pods.values()].filter(({ pod }) => !isReady(pod) && !this.#isCutOff(pod));
  }
}

function isReady(pod: KubeObject): boolean {
  return hasCondition(pod, "Ready");
}

function nodeOf(pod: KubeObject): string | undefined {
  return textOf(valueAt(pod, "spec.nodeName"));
}

/** How a container last failed, if it did. */
function exitOf(status: JsonObject): string | undefined {
  const ended = valueAt(status, "state.terminated") ?? valueAt(status, "lastState.terminated");
  const code = valueAt(ended, "exitCode");
  return code ? `exited with status ${code} (${valueAt(ended, "reason") ?? "Error"})` : undefined;
}
