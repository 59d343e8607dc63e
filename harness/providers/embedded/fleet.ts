import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { messageOf, RigError } from "../../util/errors.ts";
import { withTimeout } from "../../util/timeout.ts";
import type { Fleet, FleetRequest } from "../provider.ts";
import { reserveWatching } from "../shared/audit-file.ts";
import { closeAll, clusterNamed } from "../shared/clusters.ts";
import { startRegistry } from "../shared/crane.ts";
import { withoutRepeats } from "../shared/found-components.ts";
import { registerCluster } from "../shared/register.ts";
import { Clusters, forStandIns } from "./clusters.ts";
import type { EmbeddedContext } from "./context.ts";
import { startControllerManager } from "./control-plane.ts";
import { startEtcd } from "./etcd.ts";
import { Relays } from "./links.ts";
import { installManagement, installReloaderKind, startManagers } from "./management.ts";
import { sveltosControl } from "./restart.ts";
import { makeServingCertificate } from "./serving-certificate.ts";
import { isLarge } from "./size.ts";
import { Snapshots } from "./snapshot/snapshots.ts";
import { startStandIns } from "./stand-ins/start.ts";
import { driftManagerOn } from "./sveltos.ts";
import { kubeconfigForSveltos } from "./sveltos-access.ts";
import { provideToolset } from "./toolset.ts";

const STARTING_AT_ONCE = Math.max(4, availableParallelism());
const TIMEOUT_MS = 10 * 60_000;

export async function startFleet(given: FleetRequest): Promise<Fleet> {
  const request = withoutRepeats(given);
  // `prepare` filled the cache. This only reads it, so that the receipt names the files that are there now.
  const tools = await provideToolset(request.needs, request.options, request);
  tools.components.forEach(request.component);
  const { supervisor, needs } = request;
  // Any death, or failure to start, ends every wait at once.
  const broken = new AbortController();
  supervisor.onDeath((name, account) => broken.abort(new RigError(`${name} died: ${account}`)));
  const signal = AbortSignal.any([request.signal, broken.signal]);
  setMaxListeners(0, signal);
  const guarded: EmbeddedContext["guarded"] = async (what, work) => {
    try {
      return await withTimeout(TIMEOUT_MS, undefined, (late) => {
        late.addEventListener("abort", () => broken.abort(new RigError(`${what} took over 10 minutes.`)));
        return work();
      });
    } catch (error) {
      signal.throwIfAborted();
      throw error instanceof RigError ? error : new RigError(supervisor.redact(`${what}: ${messageOf(error)}`));
    }
  };
  const agentsInManagement = needs.capabilities.includes("agents-in-management");
  reserveWatching(supervisor.workDir);
  const clusters = new Clusters(supervisor.workDir);
  try {
    return await assemble({ ...request, signal, tools, probes: [], agentsInManagement, guarded }, clusters);
  } catch (error) {
    broken.abort(error);
    closeAll(clusters.planes);
    throw error;
  }
}

async function assemble(context: EmbeddedContext, clusters: Clusters): Promise<Fleet> {
  const { needs, tools, supervisor, signal, probes, progress, accommodation, guarded } = context;
  const standsIn = needs.capabilities.includes("classification") ? "agent-and-labeller" : "none";
  const classification = tools.classifier ? "agent" : standsIn;
  progress(`Starting ${needs.clusters.length + 1} control planes`);
  const [registryUrl, etcd, standIns, certificate] = await guarded("Starting etcd and the registry", () =>
    Promise.all([
      startRegistry(context, tools.crane),
      startEtcd(context, tools.etcd),
      startStandIns({
        ...context,
        bwrap: tools.bwrap,
        runPods: needs.runPods,
        classification,
        replaced: tools.replaced,
        sveltosVersion: tools.controllers[0].version,
      }),
      makeServingCertificate(supervisor),
    ]),
  );
  // Go sends all but loopback traffic to its proxy. As that proxy, the registry answers plain HTTP under any
  // name, its fixed one included, and opens no tunnel: nothing reaches the network.
  const links = new Relays(context, needs.links);
  const proxy = await guarded("Starting a relay", () => links.route("registry", registryUrl));
  const setting = { certificate, confinement: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy }, large: false };
  const planes = { ...setting, large: isLarge(needs) };
  const snapshots = new Snapshots(context, etcd);
  const inTurn = pLimit(STARTING_AT_ONCE);

  const addCluster = async (spec: ClusterSpec): Promise<void> => {
    const starting = <T>(work: () => Promise<T>): Promise<T> =>
      inTurn(guarded<T>, `Starting cluster ${spec.name}`, work);
    const plane = await starting(async () => {
      if (clusters.planes.some(({ name }) => name === spec.name))
        throw new Error("the fleet has a cluster of that name");
      const started = await snapshots.startApiServer(planes, spec.name, spec.kubernetesVersion);
      clusters.add(started);
      if (planes.large) progress(`The API server of ${spec.name} is up`);
      return started;
    });
    // Back to the end of the queue: these cost CPU time while they idle, and a large fleet takes minutes to start.
    await starting(() =>
      Promise.all([
        startControllerManager(context, planes, plane, tools.kubernetes(spec.kubernetesVersion).controllerManager),
        driftManagerOn(context, plane, setting).then((agent) => standIns.addCluster(spec, forStandIns(plane), agent)),
        needs.withReloader && installReloaderKind(context, plane),
      ]),
    );
    progress(`Cluster ${spec.name} is up`);
  };
  const register = (spec: ClusterSpec): Promise<void> =>
    guarded(`Registering cluster ${spec.name}`, async () => {
      const plane = clusterNamed(clusters.planes, spec.name);
      const kubeconfig = await kubeconfigForSveltos(context, plane, links, standIns);
      return registerCluster(clusterNamed(clusters.planes, MANAGEMENT).client, spec, kubeconfig, signal, accommodation);
    });

  const installed = inTurn(() =>
    guarded("Starting the management cluster", async () => {
      const plane = await snapshots.startApiServer(setting, MANAGEMENT);
      clusters.add(plane);
      await installManagement(context, plane, registryUrl);
      return plane;
    }),
  );
  const [sveltos] = await Promise.all([
    installed.then(async (plane) => {
      const [start] = await guarded("Starting Sveltos", () =>
        Promise.all([startManagers(context, plane, setting, proxy), standIns.addManagement(forStandIns(plane))]),
      );
      progress("Sveltos is running");
      return sveltosControl(context, plane, standIns, start);
    }),
    ...needs.clusters.map((spec) => Promise.all([addCluster(spec), installed]).then(() => register(spec))),
  ]);
  probes.push(standIns.probe);

  return {
    registryUrl,
    register,
    sveltos,
    links,
    cluster: (name) => clusters.cluster(name, standIns),
    addCluster: (spec) => addCluster(spec).then(() => clusters.cluster(spec.name, standIns)),
    probes,
    logs: standIns.logs,
    close: async () => closeAll(clusters.planes),
  };
}
