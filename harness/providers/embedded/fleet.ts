import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { messageOf, RigError } from "../../util/errors.ts";
import { withTimeout } from "../../util/timeout.ts";
import type { Fleet, FleetRequest } from "../provider.ts";
import { startRegistry } from "../shared/crane.ts";
import { withoutRepeats } from "../shared/found-components.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import { faultsOf } from "../shared/probes.ts";
import { registerCluster } from "../shared/register.ts";
import { Clusters, forStandIns } from "./clusters.ts";
import { confinedTo, type EmbeddedContext } from "./context.ts";
import { accessAs, startApiServer, startControllerManager } from "./control-plane.ts";
import { startEtcd } from "./etcd.ts";
import { hasAgentsInManagement, installManagement, startManagers } from "./management.ts";
import { makeServingCertificate } from "./serving-certificate.ts";
import { isLarge } from "./size.ts";
import type { StandInHost } from "./stand-ins/contract.ts";
import { startStandIns } from "./stand-ins/start.ts";
import { installReloaderKind, NO_RELOADING } from "./sveltos.ts";
import { provideToolset, type Toolset } from "./toolset.ts";

const STARTING_AT_ONCE = 4;
const TIMEOUT_MS = 10 * 60_000;

export async function startFleet(given: FleetRequest): Promise<Fleet> {
  const request = withoutRepeats(given);
  // `prepare` filled the cache. This only reads it, so that the receipt names the files that are there now.
  const tools = await provideToolset(request.needs, request.options, request);
  tools.components.forEach(request.component);
  const { supervisor } = request;
  // Any death, or failure to start, ends every wait at once.
  const broken = new AbortController();
  supervisor.onDeath((name, account) => broken.abort(new RigError(`${name} died: ${account}`)));
  const context: EmbeddedContext = { supervisor, signal: AbortSignal.any([request.signal, broken.signal]), probes: [] };
  setMaxListeners(0, context.signal);
  const clusters = new Clusters(supervisor.workDir);
  /** Bounds a piece of work, and blames its failure on the first cause. */
  const guarded: Guard = async (what, work) => {
    try {
      return await withTimeout(TIMEOUT_MS, undefined, (late) => {
        late.addEventListener("abort", () => broken.abort(new RigError(`${what} took over 10 minutes.`)));
        return work();
      });
    } catch (error) {
      if (context.signal.aborted) throw context.signal.reason;
      throw error instanceof RigError ? error : new RigError(supervisor.redact(`${what}: ${messageOf(error)}`));
    }
  };
  try {
    return await assemble(request, tools, context, clusters, guarded);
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
  context: EmbeddedContext,
  clusters: Clusters,
  guarded: Guard,
): Promise<Fleet> {
  const { needs, progress, accommodation } = request;
  const { signal } = context;
  progress(`Starting ${needs.clusters.length + 1} control planes`);
  const [registryUrl, , standIns, certificate] = await guarded("Starting etcd and the registry", () =>
    Promise.all([
      startRegistry(context, tools.crane),
      startEtcd(context, tools.etcd),
      startStandIns(standInHost(request, tools, signal)),
      makeServingCertificate(context.supervisor),
    ]),
  );
  const planes = { certificate, confinement: confinedTo(registryUrl), large: isLarge(needs) };
  const setting = { request, tools, planes: { ...planes, large: false }, registryUrl };
  if (needs.withReloader) accommodation(NO_RELOADING);
  const inTurn = pLimit(STARTING_AT_ONCE);

  const addCluster = (spec: ClusterSpec): Promise<void> =>
    inTurn(() =>
      guarded(`Starting cluster ${spec.name}`, async () => {
        if (clusters.has(spec.name)) throw new Error("the fleet has a cluster of that name");
        const { apiServer, controllerManager } = tools.kubernetes(spec.kubernetesVersion);
        const plane = await startApiServer(context, planes, spec.name, apiServer);
        clusters.add(plane);
        await Promise.all([
          startControllerManager(context, planes, plane, controllerManager),
          standIns.addCluster(spec, forStandIns(plane)),
          needs.withReloader && installReloaderKind(context, plane, tools.controller),
        ]);
        progress(`Cluster ${spec.name} is up`);
      }),
    );
  const register = (spec: ClusterSpec): Promise<void> =>
    guarded(`Registering cluster ${spec.name}`, () => {
      const kubeconfig = kubeconfigText([accessAs(clusters.plane(spec.name), "sveltos")]);
      context.supervisor.keepSecret(kubeconfig);
      return registerCluster(clusters.plane(MANAGEMENT).client, spec, kubeconfig, signal, accommodation);
    });

  const installed = inTurn(() =>
    guarded("Starting the management cluster", async () => {
      const plane = await startApiServer(context, setting.planes, MANAGEMENT, tools.kubernetes(undefined).apiServer);
      clusters.add(plane);
      await installManagement(context, plane, setting);
      return plane;
    }),
  );
  await Promise.all([
    installed.then(async (plane) => {
      await guarded("Starting Sveltos", () =>
        Promise.all([startManagers(context, plane, setting), standIns.addManagement(forStandIns(plane))]),
      );
      progress("Sveltos is running");
    }),
    ...needs.clusters.map((spec) => Promise.all([addCluster(spec), installed]).then(() => register(spec))),
  ]);

  return {
    registryUrl,
    register,
    cluster: (name) => clusters.cluster(name, standIns),
    addCluster: (spec) => addCluster(spec).then(() => clusters.cluster(spec.name, standIns)),
    faults: async () =>
      (await Promise.all([faultsOf(context.probes), standIns.faults()]))
        .flat()
        .map((line) => context.supervisor.redact(line)),
    logs: async () => [],
    close: async () => clusters.close(),
  };
}

function standInHost(request: FleetRequest, { bwrap, classifier }: Toolset, signal: AbortSignal): StandInHost {
  const { supervisor, needs, component } = request;
  const standsIn = needs.capabilities.includes("classification") ? "agent-and-labeller" : "none";
  return {
    supervisor,
    signal,
    bwrap,
    runPods: needs.runPods,
    classification: classifier ? "agent" : standsIn,
    agentsInManagement: hasAgentsInManagement(request),
    component,
  };
}
