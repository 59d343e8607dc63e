import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import type { Cluster, Fleet } from "../provider.ts";
import { ARGOCD_NAMESPACE } from "../shared/argocd-objects.ts";
import { closeAll, clusterNamed } from "../shared/clusters.ts";
import { installObjects } from "../shared/install-objects.ts";
import { podLogs } from "../shared/pods.ts";
import { apiServerProbe, faultsOf, hasCondition, type Probe, registryProbe, workloadProbe } from "../shared/probes.ts";
import { registerCluster } from "../shared/register.ts";
import { createCluster, keepNodeLogs, NODES } from "./cluster.ts";
import { nodeSystemsComponent, reportImage, reportWhatRuns } from "./components.ts";
import { type KindContext, withinLimit } from "./context.ts";
import { kubeconfigForSveltos } from "./identity.ts";
import { nodeImage, REGISTRY_IMAGE } from "./images.ts";
import { installArgoCd, installSveltos } from "./install.ts";
import { registryObjects, startRegistry } from "./registry.ts";

/** A node has a fixed 30 s to boot, which it misses on a crowded machine. */
const CREATING_AT_ONCE = 2;

export async function startFleet(given: KindContext): Promise<Fleet> {
  const over = new AbortController();
  const context = { ...given, signal: AbortSignal.any([given.signal, over.signal]) };
  setMaxListeners(0, context.signal);
  const { needs, progress, supervisor } = context;
  const inTurn = pLimit(CREATING_AT_ONCE);
  const clusters: Cluster[] = [];
  const probes: Probe[] = [];

  const cluster = (name: string): Cluster => clusterNamed(clusters, name);
  /** Blames a failure on its first cause, and keeps the logs of the cluster that failed. */
  const on = async <T>(name: string, work: () => Promise<T>): Promise<T> => {
    try {
      context.signal.throwIfAborted();
      return await work();
    } catch (error) {
      context.signal.throwIfAborted();
      if (error instanceof InputError) throw error;
      throw new RigError(supervisor.redact(`${messageOf(error)}\n${await keepNodeLogs(context, name)}`));
    }
  };
  const addCluster = (spec: Pick<ClusterSpec, "name" | "nodes" | "kubernetesVersion">): Promise<Cluster> =>
    inTurn(on<Cluster>, spec.name, async () => {
      const image = nodeImage(spec.kubernetesVersion ?? needs.kubernetesVersion);
      progress(`Creating cluster ${spec.name}`);
      const made = await createCluster(context, spec, image);
      clusters.push(made);
      probes.push(apiServerProbe(made), nodesProbe(made));
      if (spec.nodes?.length) context.component(nodeSystemsComponent());
      await reportWhatRuns(context, made, image, over.signal);
      progress(`Cluster ${spec.name} is up`);
      return made;
    });
  const register = (spec: ClusterSpec): Promise<void> =>
    on(MANAGEMENT, async () => {
      const kubeconfig = await kubeconfigForSveltos(context, cluster(spec.name));
      await withinLimit(`Sveltos to reach ${spec.name}`, context.signal, (signal) =>
        registerCluster(cluster(MANAGEMENT).client, spec, kubeconfig, signal),
      );
    });
  const close = async (): Promise<void> => {
    over.abort(new RigError("The fleet is closed."));
    closeAll(clusters);
  };

  const installed = addCluster({ name: MANAGEMENT }).then((made) =>
    on(MANAGEMENT, () => installManagement(context, made, probes)),
  );
  const registered = needs.clusters.map((spec) =>
    Promise.all([addCluster(spec), installed]).then(() => register(spec)),
  );
  try {
    const [registryUrl] = await Promise.all([installed, ...registered]);
    return {
      registryUrl,
      cluster,
      addCluster,
      register,
      close,
      faults: () => faultsOf(probes),
      logs: () => logsOf(context, clusters),
    };
  } catch (error) {
    await close();
    // A create that is still running would make its node after the ledger had removed the cluster.
    await Promise.all([installed.catch(() => undefined), drain(inTurn)]);
    throw error;
  }
}

/** Gives the management cluster its registry, Sveltos and Argo CD. Resolves to the registry's URL. */
async function installManagement(context: KindContext, { client }: Cluster, probes: Probe[]): Promise<string> {
  const registry = await withinLimit("the registry", context.signal, (signal) => startRegistry({ ...context, signal }));
  reportImage(context, "registry", REGISTRY_IMAGE);
  await installObjects(client, registryObjects(registry), context.signal, { verb: "apply" });
  const withArgoCd = context.needs.capabilities.includes("argocd");
  context.progress(withArgoCd ? "Installing Sveltos and Argo CD" : "Installing Sveltos");
  const workloads = await Promise.all([
    installSveltos(context, client),
    withArgoCd ? installArgoCd(context, client) : [],
  ]);
  probes.push(registryProbe(registry.url), ...workloads.flat().map((ref) => workloadProbe(client, ref)));
  context.progress("Sveltos is running");
  return registry.url;
}

/** Resolves when every place in the queue is free. */
async function drain(inTurn: ReturnType<typeof pLimit>): Promise<void> {
  inTurn.concurrency = 1;
  await inTurn(() => undefined);
}

function nodesProbe({ name, client }: Cluster): Probe {
  const check = async (signal: AbortSignal): Promise<void> => {
    const down = (await client.list(NODES, signal)).items.filter((node) => !hasCondition(node, "Ready"));
    if (down.length > 0) throw new Error(`not ready: ${down.map(({ metadata }) => metadata.name).join(", ")}`);
  };
  return { name: `a node of ${name}`, check };
}

async function logsOf({ supervisor }: KindContext, clusters: Cluster[]): ReturnType<Fleet["logs"]> {
  const logs = clusters.flatMap((cluster) =>
    [SVELTOS_NAMESPACE, ARGOCD_NAMESPACE].map((place) => podLogs(cluster, place)),
  );
  return (await Promise.all(logs)).flat().map(({ name, text }) => ({ name, text: supervisor.redact(text) }));
}
