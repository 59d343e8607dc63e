import { EventEmitter, once } from "node:events";
import { type Change, follow } from "../../clients/kube/follow.ts";
import { type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { RigError } from "../../util/errors.ts";
import { ARGOCD_NAMESPACE } from "../shared/argocd-objects.ts";
import { containerLog, PODS } from "../shared/pods.ts";
import type { KindCluster } from "./cluster.ts";
import type { KindContext } from "./context.ts";
import type { ImageSupply } from "./images/supply.ts";
import { keepNodeLogs } from "./logs.ts";
import { type Breakage, SystemPods } from "./system-pods.ts";

const BUILT_IN_NAMESPACES = ["kube-system", "local-path-storage"];
const WARNINGS = { apiVersion: "v1", kind: "Event", fieldSelector: "type=Warning,involvedObject.kind=Pod" };
const CHECK_MS = 2000;
const QUOTED_LINES = 5;

export interface PodWatch {
  /** A line for each of the system's pods that is not ready. */
  unready(): string[];
  /** Resolves when there is none. Each pod then becomes ready, or ends the run. */
  allReady(signal: AbortSignal): Promise<void>;
  /** Whether an outage that was asked for explains this pod's health. */
  isExcused(pod: KubeObject): boolean;
  /** All pods so far came with the node image. */
  builtInsAreUp(): void;
  /** From now on, one crash ends the run. */
  isUp(): void;
}

/** Follows a cluster's pods for the whole run: supplies their images, and ends the run if one of the system's breaks. */
export function watchPods(
  context: KindContext,
  cluster: KindCluster,
  supply: ImageSupply,
  isCutOff: (pod: KubeObject) => boolean,
): PodWatch {
  const { signal, needs, accommodation, fail } = context;
  const system = new SystemPods(isCutOff);
  const changed = new EventEmitter().setMaxListeners(0);
  const hasArgoCd = cluster.name === MANAGEMENT && needs.capabilities.includes("argocd");
  const installed = [SVELTOS_NAMESPACE, ...(hasArgoCd ? [ARGOCD_NAMESPACE] : [])];
  // By their makers, since a rollout may bring pods of its own to kube-system.
  const builtIn = new Set<string>();
  let isStarting = true;

  const change = (how: Change, pod: KubeObject): void => {
    const { namespace = "", name, generateName } = pod.metadata;
    const maker = `${namespace}/${generateName ?? name}`;
    if (isStarting && BUILT_IN_NAMESPACES.includes(namespace)) builtIn.add(maker);
    const isOurs = builtIn.has(maker) || (installed.includes(namespace) && !isOfJob(pod));
    if (!builtIn.has(maker) && how !== "deleted") supply.observe(cluster, pod, isOurs);
    for (const container of isOurs ? system.observe(pod, how === "deleted", performance.now()) : [])
      accommodation(
        `On ${cluster.name}, container ${container} of pod ${namespace}/${name} ended by itself, and was started again.`,
      );
    changed.emit("change");
  };
  follow(cluster.client, PODS, { change }, signal).catch(fail);
  follow(cluster.client, WARNINGS, { change: (_, event) => system.warn(event) }, signal).catch(fail);

  const timer = setInterval(() => {
    const broken = system.breakage(performance.now(), supply.busyUntil);
    if (!broken) return;
    clearInterval(timer);
    void errorOf(context, cluster, broken).then(fail, fail);
  }, CHECK_MS).unref();
  signal.addEventListener("abort", () => clearInterval(timer));

  return {
    unready: () => system.unready(),
    isExcused: (pod) => system.isExcused(pod),
    async allReady(until) {
      while (system.unready().length > 0) await once(changed, "change", { signal: until });
    },
    builtInsAreUp() {
      isStarting = false;
    },
    isUp() {
      system.isUp = true;
    },
  };
}

/** Such a pod may fail and be replaced, and its Job knows whether that matters. */
function isOfJob({ metadata }: KubeObject): boolean {
  return metadata.labels?.["batch.kubernetes.io/job-name"] !== undefined;
}

async function errorOf(
  context: KindContext,
  cluster: KindCluster,
  { pod, container, cause }: Breakage,
): Promise<RigError> {
  const [log, kept] = await Promise.all([
    container === undefined
      ? undefined
      : containerLog(cluster.client, pod, container, QUOTED_LINES).catch(() => undefined),
    keepNodeLogs(context, cluster.name),
  ]);
  const quoted = log?.trim()
    ? [
        "Its log ends:",
        ...log
          .trim()
          .split("\n")
          .slice(-QUOTED_LINES)
          .map((line) => `  ${line.slice(0, 240)}`),
      ]
    : [];
  const what = `Pod ${pod.metadata.namespace}/${pod.metadata.name} on ${cluster.name} is broken: ${cause}`;
  return new RigError(context.supervisor.redact([what, ...quoted, kept].join("\n")));
}
