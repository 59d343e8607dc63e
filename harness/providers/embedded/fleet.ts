import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { messageOf, RigError } from "../../util/errors.ts";
import type { Fleet, FleetRequest } from "../provider.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import { registerCluster } from "../shared/register.ts";
import { Clusters, forStandIns } from "./clusters.ts";
import { accessAs, startApiServer, startControllerManager } from "./control-plane.ts";
import { startEtcd } from "./etcd.ts";
import { furnishManagement, hasAgentsInManagement, startManagers } from "./management.ts";
import { confinedTo, startRegistry } from "./registry.ts";
import { probeAll, type Rig } from "./rig.ts";
import { makeServingCertificate } from "./serving-certificate.ts";
import { isLarge } from "./size.ts";
import type { StandInHost } from "./stand-ins/contract.ts";
import { startStandIns } from "./stand-ins/start.ts";
import { installReloaderKind, NO_RELOADING } from "./sveltos.ts";
import type { Toolset } from "./toolset.ts";

const STARTING_AT_ONCE = 4;
const STEP_LIMIT_MS = 10 * 60_000;

export async function startFleet(request: FleetRequest, tools: Toolset): Promise<Fleet> {
  const { supervisor } = request;
  // Any death, or failure to start, ends every wait at once.
  const broken = new AbortController();
  supervisor.onDeath((name, account) => broken.abort(new RigError(`${name} died: ${account}`)));
  const rig: Rig = { supervisor, signal: AbortSignal.any([request.signal, broken.signal]), probes: new Map() };
  setMaxListeners(0, rig.signal);
  const clusters = new Clusters(supervisor.workDir);
  /** Bounds a piece of work, and blames its failure on the first cause. */
  const guarded: Guard = async (what, work) => {
    const timer = setTimeout(() => broken.abort(new RigError(`${what} took over 10 minutes.`)), STEP_LIMIT_MS).unref();
    try {
      return await work();
    } catch (error) {
      if (rig.signal.aborted) throw rig.signal.reason;
      throw error instanceof RigError ? error : new RigError(supervisor.redact(`${what}: ${messageOf(error)}`));
    } finally {
      clearTimeout(timer);
    }
  };
  try {
    return await assemble(request, tools, rig, clusters, guarded);
  } catch (error) {
    broken.abort(error);
    clusters.close();
    throw error;
  }
}

type Guard = <T>(what: string, work: () => Promise<T>) => Promise<T>;

async function assemble(
  request: FleetRequest,
  tools: Toolset,
  rig: Rig,
  clusters: Clusters,
  guarded: Guard,
): Promise<Fleet> {
  const { needs, progress } = request;
  const { signal } = rig;
  progress(`Starting ${needs.clusters.length + 1} control planes`);
  const [registryUrl, , standIns, certificate] = await guarded("Starting etcd and the registry", () =>
    Promise.all([
      startRegistry(rig, tools.crane),
      startEtcd(rig, tools.etcd),
      startStandIns(standInHost(request, tools, signal)),
      makeServingCertificate(rig.supervisor),
    ]),
  );
  const planes = { certificate, confinement: confinedTo(registryUrl), large: isLarge(needs) };
  const setting = { request, tools, planes: { ...planes, large: false }, registryUrl };
  if (needs.withReloader) request.accommodation(NO_RELOADING);
  const inTurn = pLimit(STARTING_AT_ONCE);

  const addCluster = (spec: ClusterSpec): Promise<void> =>
    inTurn(() =>
      guarded(`Starting cluster ${spec.name}`, async () => {
        if (clusters.has(spec.name)) throw new Error("the fleet has a cluster of that name");
        const { apiServer, controllerManager } = tools.kubernetes(spec.kubernetesVersion);
        const plane = await startApiServer(rig, planes, spec.name, apiServer);
        clusters.add(plane);
        await Promise.all([
          startControllerManager(rig, planes, plane, controllerManager),
          standIns.addCluster(spec, forStandIns(plane)),
          needs.withReloader && installReloaderKind(rig, plane, tools.controller),
        ]);
        progress(`Cluster ${spec.name} is up`);
      }),
    );
  const accommodations = new Set<string>();
  const accommodation = (text: string): void => {
    if (!accommodations.has(text)) request.accommodation(text);
    accommodations.add(text);
  };
  const register = (spec: ClusterSpec): Promise<void> =>
    guarded(`Registering cluster ${spec.name}`, () => {
      const kubeconfig = kubeconfigText([accessAs(clusters.plane(spec.name), "sveltos")]);
      rig.supervisor.keepSecret(kubeconfig);
      return registerCluster(clusters.plane(MANAGEMENT).client, spec, kubeconfig, signal, accommodation);
    });

  const furnished = inTurn(() =>
    guarded("Starting the management cluster", async () => {
      const plane = await startApiServer(rig, setting.planes, MANAGEMENT, tools.kubernetes(undefined).apiServer);
      clusters.add(plane);
      await furnishManagement(rig, plane, setting);
      return plane;
    }),
  );
  await Promise.all([
    furnished.then(async (plane) => {
      await guarded("Starting Sveltos", () =>
        Promise.all([startManagers(rig, plane, setting), standIns.addManagement(forStandIns(plane))]),
      );
      progress("Sveltos is running");
    }),
    ...needs.clusters.map((spec) => Promise.all([addCluster(spec), furnished]).then(() => register(spec))),
  ]);

  return {
    registryUrl,
    register,
    cluster: (name) => clusters.cluster(name, standIns),
    addCluster: (spec) => addCluster(spec).then(() => clusters.cluster(spec.name, standIns)),
    faults: async () => (await Promise.all([probeAll(rig), standIns.faults()])).flat(),
    logs: async () => [],
    close: async () => clusters.close(),
  };
}

function standInHost(request: FleetRequest, { bwrap, classifier }: Toolset, signal: AbortSignal): StandInHost {
  const { supervisor, needs } = request;
  const standsIn = needs.capabilities.includes("classification") ? "agent-and-labeller" : "none";
  return {
    supervisor,
    signal,
    bwrap,
    runPods: needs.runPods,
    classification: classifier ? "agent" : standsIn,
    agentsInManagement: hasAgentsInManagement(request),
    component: (component) => request.component(component),
  };
}
