import { program } from "../../host/programs/program.ts";
import { refOf } from "../../kube/objects.ts";
import { ACTING_PODS } from "../../sveltos/names.ts";
import { InputError, RigError } from "../../util/errors.ts";
import type { ProviderOptions } from "../options.ts";
import type { Cluster, Fleet, FleetNeeds, FleetRequest, Provider } from "../provider.ts";
import { clusterNamed } from "../shared/clusters.ts";
import { standInsOn, switchedOffOn, UNKNOWN, withoutRepeats } from "../shared/found-components.ts";
import { podLogs } from "../shared/pods.ts";
import { sveltosPodsProbe } from "../shared/pods-probe.ts";
import { apiServerProbe, faultsOf, type Probe, registryProbe, workloadProbe } from "../shared/probes.ts";
import { refuseSharedProfile } from "./bystanders.ts";
import type { ExistingCluster } from "./reach.ts";
import { openRoute, startOwnRegistry } from "./registry.ts";
import { type Survey, survey } from "./survey.ts";
import { openUndoLog } from "./undo-log.ts";

export const prepare: Provider["prepare"] = async (needs, options, progress, signal) => {
  const found = await agreedSurvey(needs, options, signal);
  found.close();
  for (const line of found.notice) progress(line);
  await program("crane", { progress, signal });
  if (found.registry.by === "port-forward") await program("kubectl", { progress, signal });
};

export async function start(request: FleetRequest): Promise<Fleet> {
  const found = await agreedSurvey(request.needs, request.options, request.signal);
  try {
    return await adopt(withoutRepeats(request), found);
  } catch (error) {
    found.close();
    throw error;
  }
}

async function agreedSurvey(needs: FleetNeeds, options: ProviderOptions, signal: AbortSignal): Promise<Survey> {
  const found = await survey(needs, options, signal);
  if (options.yes) return found;
  found.close();
  throw new InputError([...found.notice, "Nothing was changed. To go ahead, run again with --yes."].join("\n"));
}

async function adopt(request: FleetRequest, found: Survey): Promise<Fleet> {
  const { supervisor, signal } = request;
  const { management, members, sveltos } = found;
  const all = [management, ...members.map(({ cluster }) => cluster)];
  await report(request, found, all);
  const registryUrl = await startOwnRegistry(request);
  const fleetRegistryUrl = await openRoute(found.registry, management, request);
  const probes: Probe[] = [...all.map(apiServerProbe), registryProbe(registryUrl)];
  if (fleetRegistryUrl) probes.push(registryProbe(fleetRegistryUrl, "the management cluster's registry"));
  const faults = await faultsOf(probes);
  if (faults.length > 0) throw new RigError(faults.join("\n"));
  const namespace = sveltos.controller?.namespace;
  if (sveltos.controller) probes.push(workloadProbe(management.client, sveltos.controller));
  const acting = namespace && { namespace, labelSelector: ACTING_PODS };
  if (acting) probes.push(...all.map((it) => sveltosPodsProbe(it, acting, request.accommodation)));

  const switchedOff = await Promise.all(all.map(({ client }) => switchedOffOn(client, signal)));
  const noteWrite = openUndoLog(supervisor, all);
  const registered = members.map(({ object }) => object);
  const cluster = (wanted: string): Cluster => {
    const existing = clusterNamed(all, wanted);
    const { name, client, kubeconfig, context } = existing;
    const metadata = members.find((member) => member.cluster === existing)?.object.metadata;
    return {
      name,
      client,
      access: { kubeconfig, context },
      switchedOff: switchedOff[all.indexOf(existing)],
      ...(metadata ? { registeredAs: { namespace: metadata.namespace ?? "", name: metadata.name } } : {}),
      async beforeWrite(ref) {
        if (existing === management) await refuseSharedProfile(client, ref, registered);
        await noteWrite(existing, ref);
      },
    };
  };
  for (const { object, newLabels: labels } of members) {
    if (Object.keys(labels).length === 0) continue;
    await noteWrite(management, refOf(object));
    await management.client.patch(refOf(object), { metadata: { labels } }, { signal });
  }
  for (const object of found.forArgoCd) {
    await noteWrite(management, refOf(object));
    await management.client.create(object, { signal });
  }

  const refuse = (): Promise<never> => Promise.reject(new InputError("The kubeconfig provider cannot add a cluster."));
  return {
    registryUrl,
    fleetRegistryUrl,
    cluster,
    addCluster: refuse,
    register: refuse,
    probes,
    logs: async () => (namespace ? podLogs(management, namespace) : []),
    close: async () => found.close(),
  };
}

async function report(request: FleetRequest, { sveltos, warnings }: Survey, all: ExistingCluster[]): Promise<void> {
  const { component } = request;
  sveltos.components.forEach(component);
  for (const { version } of all)
    component({ name: "kube-apiserver", version, digest: UNKNOWN, kind: "real", note: "of an existing cluster" });
  (await Promise.all(all.map(({ client }) => standInsOn(client, request.signal)))).flat().forEach(component);
  for (const warning of warnings) request.accommodation(warning);
}
