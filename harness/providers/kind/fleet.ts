import pLimit from "p-limit";
import { type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import type { Fleet } from "../provider.ts";
import { closeAll, clusterNamed } from "../shared/clusters.ts";
import { installObjects } from "../shared/install-objects.ts";
import { sveltosPodsProbe } from "../shared/pods-probe.ts";
import { apiServerProbe, faultsOf, type Probe, registryProbe, workloadProbe } from "../shared/probes.ts";
import { registerCluster } from "../shared/register.ts";
import { createCluster, type KindCluster, waitUntilUp } from "./cluster.ts";
import { nodeSystemsComponent, reportCluster } from "./components.ts";
import type { KindContext } from "./context.ts";
import { kubeconfigForSveltos } from "./identity.ts";
import { type EngineImage, imageOnEngine } from "./images/on-engine.ts";
import { nodeImage } from "./images/pins.ts";
import { ImageSupply } from "./images/supply.ts";
import { type Installation, install, installationsFor, upgradesFor } from "./install.ts";
import { withinLimit } from "./limit.ts";
import { kindLinks } from "./links.ts";
import { keepNodeLogs, logsOf } from "./logs.ts";
import { daemonProbes, nodesProbe } from "./probes.ts";
import { registryObjects, startRegistry } from "./registry.ts";
import { sveltosControl } from "./restart.ts";
import { watchStartUp } from "./start-up-health.ts";
import { type PodWatch, watchPods } from "./watch-pods.ts";

/** A node has a fixed 30 s to boot, which it misses on a crowded machine. */
const CREATING_AT_ONCE = 2;

/** Sveltos puts the name of an agent's cluster here, on agents that run in the management cluster. */
const AGENT_CLUSTER_LABEL = "cluster-name";

type Watched = KindCluster & { pods: PodWatch };

/** `stop` aborts the context's signal. */
export async function startFleet(context: KindContext, stop: () => void): Promise<Fleet> {
  const { needs, progress, supervisor, signal } = context;
  const inTurn = pLimit(CREATING_AT_ONCE);
  const clusters: Watched[] = [];
  const probes: Probe[] = [];
  const supply = new ImageSupply(context);

  const cluster = (name: string): Watched => clusterNamed(clusters, name);
  const links = kindLinks(context, () => cluster(MANAGEMENT));
  /** An agent that runs in the management cluster may not survive the cutting off of its own. */
  const isCutOff = ({ metadata }: KubeObject): boolean => {
    const served = metadata.labels?.[AGENT_CLUSTER_LABEL];
    return served !== undefined && links.isCut({ cluster: served });
  };
  /** Blames a failure on its first cause, and keeps the logs of the cluster that failed. */
  const on = async <T>(name: string, work: () => Promise<T>): Promise<T> => {
    try {
      signal.throwIfAborted();
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof InputError) throw error;
      throw new RigError(supervisor.redact(`${messageOf(error)}\n${await keepNodeLogs(context, name)}`));
    }
  };
  const addCluster = async (spec: Pick<ClusterSpec, "name" | "nodes" | "kubernetesVersion">): Promise<Watched> => {
    const { name, nodes = [], kubernetesVersion = needs.kubernetesVersion } = spec;
    const source = context.sourceOf(nodeImage(kubernetesVersion));
    const { made, image } = await inTurn(on<{ made: KindCluster; image: EngineImage }>, name, async () => {
      progress(`Creating cluster ${name}`);
      const image = await imageOnEngine(context.engine, source, context);
      const create = (limit: AbortSignal): Promise<KindCluster> => createCluster(context, spec, image, limit);
      return { image, made: await withinLimit(`kind to create cluster ${name}`, context, create) };
    });
    const pods = watchPods(context, made, supply, isCutOff);
    clusters.push({ ...made, pods });
    probes.push(apiServerProbe(made));
    if (nodes.length > 0) context.component(nodeSystemsComponent());
    await on(name, async () => {
      await reportCluster(context, made, image, kubernetesVersion);
      const up = (limit: AbortSignal): Promise<void> =>
        waitUntilUp(made, nodes, limit).then(() => pods.allReady(limit));
      await withinLimit(`the nodes, DNS and proxy of ${name}`, context, up, pods.unready);
      pods.builtInsAreUp();
      await supply.attach(made);
    });
    const ofSveltos = sveltosPodsProbe(made, { namespace: SVELTOS_NAMESPACE }, context.accommodation, pods.isExcused);
    probes.push(nodesProbe(made), ofSveltos);
    if (name !== MANAGEMENT) pods.isUp();
    progress(`Cluster ${name} is up`);
    return cluster(name);
  };
  const register = (spec: ClusterSpec): Promise<void> =>
    on(MANAGEMENT, async () => {
      const kubeconfig = await kubeconfigForSveltos(context, cluster(spec.name));
      await withinLimit(`Sveltos to reach ${spec.name}`, context, (limit) =>
        registerCluster(cluster(MANAGEMENT).client, spec, kubeconfig, limit),
      );
    });
  const faultsAtStepEnd: Fleet["faultsAtStepEnd"] = async (moment) => {
    const { engine } = context;
    const stopped = await faultsOf(
      engine.standIn === undefined ? clusters.flatMap((it) => daemonProbes(engine, it)) : [],
    );
    if (stopped.length > 0) return stopped;
    const unready = (): string[] =>
      clusters.flatMap(({ name, pods }) => pods.unready().map((line) => `on ${name}, ${line}`));
    // What is only starting casts no doubt on claims that are already met.
    if (moment === "settled")
      await withinLimit(
        "Sveltos's pods",
        context,
        (limit) => Promise.all(clusters.map(({ pods }) => pods.allReady(limit))),
        unready,
      );
    return [
      ...unready(),
      ...(moment === "settled" ? [] : supply.underWay.map((image) => `${image} was still being pulled`)),
    ];
  };
  const close = async (): Promise<void> => {
    stop();
    closeAll(clusters);
  };

  const unwatch = watchStartUp(() => faultsOf(probes), context.fail);
  try {
    const installations = await installationsFor(context);
    const upgrades = await upgradesFor(context);
    await supply.prefetch([...installations, ...upgrades.values()].flatMap(({ objects }) => objects));
    const installed = addCluster({ name: MANAGEMENT }).then((made) =>
      on(MANAGEMENT, () => installManagement(context, made, installations, probes)),
    );
    const [registryUrl] = await Promise.all([
      installed,
      ...needs.clusters.map((spec) => Promise.all([addCluster(spec), installed]).then(() => register(spec))),
    ]);
    probes.push(registryProbe((await supply.registry()).url, "the registry of images"));
    cluster(MANAGEMENT).pods.isUp();
    const logs: Fleet["logs"] = async () => (await Promise.all(clusters.map((it) => logsOf(context, it)))).flat();
    const handOver = (): Promise<void> => supply.release();
    const control = sveltosControl(context, { ...cluster(MANAGEMENT), probes, supply }, upgrades);
    const sveltos: Fleet["sveltos"] = {
      stop: () => on(MANAGEMENT, control.stop),
      start: (version) => on(MANAGEMENT, () => control.start(version)),
    };
    return {
      registryUrl,
      cluster,
      addCluster,
      register,
      sveltos,
      links,
      close,
      probes,
      faultsAtStepEnd,
      logs,
      handOver,
    };
  } catch (error) {
    const cause: unknown = signal.aborted ? signal.reason : error;
    await close();
    throw cause;
  } finally {
    unwatch();
  }
}

/** Gives the management cluster its registry, Sveltos and Argo CD. Resolves to the registry's URL. */
async function installManagement(
  context: KindContext,
  { client, pods }: Watched,
  installations: Installation[],
  probes: Probe[],
): Promise<string> {
  const registry = await startRegistry(context, "oci");
  await installObjects(client, [...(context.needs.definitions ?? []), ...registryObjects(registry)], context.signal, {
    verb: "apply",
  });
  const names = installations.map(({ name }) => name).join(" and ");
  context.progress(`Installing ${names}`);
  const workloads = await withinLimit(
    `${names} to be available`,
    context,
    (limit) => Promise.all(installations.map((it) => install(client, it, limit))),
    pods.unready,
  );
  probes.push(registryProbe(registry.url), ...workloads.flat().map((ref) => workloadProbe(client, ref)));
  context.progress("Sveltos is running");
  return registry.url;
}
