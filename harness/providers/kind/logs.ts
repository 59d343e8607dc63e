import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { liveRunsDir } from "../../host/cache.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { messageOf } from "../../util/errors.ts";
import type { Fleet } from "../provider.ts";
import { ARGOCD_NAMESPACE } from "../shared/argocd-objects.ts";
import { podLogs } from "../shared/pods.ts";
import { apiServerProbe } from "../shared/probes.ts";
import { type KindCluster, runKind } from "./cluster.ts";
import type { KindContext } from "./context.ts";
import { runDocker } from "./engine.ts";
import { kindName } from "./names.ts";

type Logs = Awaited<ReturnType<Fleet["logs"]>>;

const EXPORT_TIMEOUT_MS = 45_000;
const ANSWER_TIMEOUT_MS = 5000;
const CONTROL_PLANE_LOGS = 'tail -n 300 "$1"/kube-system_kube-apiserver-*/*/*.log "$1"/kube-system_etcd-*/*/*.log';

/** Saves the logs of a cluster's nodes and pods where they outlast the run, and says where. */
export async function keepNodeLogs(context: KindContext, cluster: string): Promise<string> {
  const name = kindName(context.runId, cluster);
  const directory = join(dirname(liveRunsDir()), "kind-logs", name);
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const args = ["export", "logs", directory, "--name", name];
    await runKind(context, `Exporting the logs of ${cluster}`, args, AbortSignal.timeout(EXPORT_TIMEOUT_MS));
    return `The logs of ${cluster}'s nodes are in ${directory}`;
  } catch (error) {
    return `Some logs of ${cluster}'s nodes may be in ${directory} (${messageOf(error).split("\n")[0]})`;
  }
}

/** Those of Sveltos and Argo CD; or, where the API server does not answer, its own. */
export async function logsOf({ engine, supervisor }: KindContext, cluster: KindCluster): Promise<Logs> {
  const ofPods = async (): Promise<Logs> =>
    (await Promise.all([SVELTOS_NAMESPACE, ARGOCD_NAMESPACE].map((namespace) => podLogs(cluster, namespace)))).flat();
  const ofControlPlane = async (): Promise<Logs> => {
    const [container = ""] = cluster.containers.values();
    const read = ["exec", container, "sh", "-c", CONTROL_PLANE_LOGS, "sh", "/var/log/pods"];
    const text = await runDocker(engine, read, AbortSignal.timeout(ANSWER_TIMEOUT_MS)).catch(messageOf);
    return [{ name: `${cluster.name}-control-plane`, text }];
  };
  const logs = await apiServerProbe(cluster).check(AbortSignal.timeout(ANSWER_TIMEOUT_MS)).then(ofPods, ofControlPlane);
  return logs.map(({ name, text }) => ({ name, text: supervisor.redact(text) }));
}
