import { describeRef, type KubeObject, MANAGEMENT, REGISTRY_HOST, refOf } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { isClusterReady } from "../../sveltos/registration.ts";
import { refuseWrongVersionLabel } from "../../sveltos/version-label.ts";
import { InputError, messageOf, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { ProviderOptions } from "../options.ts";
import type { FleetNeeds } from "../provider.ts";
import { closeAll } from "../shared/clusters.ts";
import { argoCdChanges, lackingForArgoCd } from "./argocd.ts";
import { checkBystanders, clusterApiClusters, profilesSelectingOn } from "./bystanders.ts";
import { resolveContexts } from "./contexts.ts";
import { type ExistingCluster, reachClusters } from "./reach.ts";
import { caOf, listRegistrations, type Registration, registrationOf } from "./registrations.ts";
import { type RegistryRoute, registryRoute } from "./registry.ts";
import { type InstalledSveltos, installedSveltos, refuseOtherVersion } from "./sveltos.ts";

export interface Member {
  spec: ClusterSpec;
  cluster: ExistingCluster;
  /** Its SveltosCluster. */
  object: KubeObject;
  confirmed: boolean;
  /** Those of the scenario's labels that it lacks. */
  newLabels: Record<string, string>;
}

/** The user's fleet as it is, learnt by reading alone. */
export interface Survey {
  management: ExistingCluster;
  members: Member[];
  sveltos: InstalledSveltos;
  registry: RegistryRoute;
  /** To be made, so that Argo CD can sync from the registry. */
  forArgoCd: KubeObject[];
  /** What a reader of the receipt must know too. */
  warnings: string[];
  /** What the run will change, and the risks that it sees, for the user to agree to. */
  notice: string[];
  close(): void;
}

/** Throws if the scenario cannot run on these clusters. */
export async function survey(needs: FleetNeeds, options: ProviderOptions, signal: AbortSignal): Promise<Survey> {
  const contexts = await resolveContexts([MANAGEMENT, ...needs.clusters.map(({ name }) => name)], options);
  const clusters = await reachClusters(contexts, signal);
  const [management, ...workloads] = clusters as [ExistingCluster, ...ExistingCluster[]];
  const close = (): void => closeAll(clusters);
  try {
    const sveltos = await installedSveltos(management, signal);
    refuseOtherVersion(sveltos, needs);
    const registrations = await listRegistrations(management.client, signal);
    const members = await Promise.all(
      needs.clusters.map((spec, index) => memberOf(spec, workloads[index] as ExistingCluster, registrations, signal)),
    );
    refuseSharedRegistration(members);
    const registry = await registryRoute(needs, management, signal);
    const forArgoCd = await lackingForArgoCd(needs, management, signal);
    const others = registrations
      .map(({ object }) => object)
      .filter((it) => !members.some(({ object }) => object === it));
    const labelKeys = [...new Set(members.flatMap(({ newLabels }) => Object.keys(newLabels)))];
    const warnings = [
      ...checkBystanders(needs, [...others, ...(await clusterApiClusters(management.client, signal))]),
      ...members.flatMap((member) => (member.confirmed ? [] : [unconfirmed(member)])),
    ];
    const risks = [...warnings, ...(await profilesSelectingOn(management.client, labelKeys, signal))];
    const changes = [...pushesOf(needs), ...argoCdChanges(needs, forArgoCd), ...needs.changes];
    const notice = [...changesTo(management, members, changes), ...risks.map((text) => `Warning: ${text}`)];
    return { management, members, sveltos, registry, forArgoCd, warnings, notice, close };
  } catch (error) {
    close();
    signal.throwIfAborted();
    if (error instanceof InputError || error instanceof RigError) throw error;
    throw new RigError(`Could not look over the fleet: ${messageOf(error)}`);
  }
}

function unconfirmed({ spec, cluster, object }: Member): string {
  const name = describeRef(refOf(object));
  return `${name} was taken for ${spec.name} by its name: its kubeconfig does not show that it leads to context ${cluster.context}.`;
}

async function memberOf(
  spec: ClusterSpec,
  cluster: ExistingCluster,
  registrations: Registration[],
  signal: AbortSignal,
): Promise<Member> {
  const ca = await caOf(cluster.client, signal);
  const { object, confirmed } = registrationOf(spec, { ...cluster, ca }, registrations);
  const refuse = (state: string): never => {
    throw new RigError(`${describeRef(refOf(object))} is ${state}, so Sveltos would deploy nothing to ${spec.name}.`);
  };
  if (!isClusterReady(object)) refuse("not ready");
  if (valueAt(object, "spec.paused") === true) refuse("paused");
  refuseWrongVersionLabel(spec, object);
  const lacking = Object.entries(spec.labels).filter(([key, value]) => object.metadata.labels?.[key] !== value);
  return { spec, cluster, object, confirmed, newLabels: Object.fromEntries(lacking) };
}

function refuseSharedRegistration(members: Member[]): void {
  for (const { spec, object } of members) {
    const first = members.find((member) => member.object === object);
    if (first && first.spec !== spec)
      throw new InputError(
        `${describeRef(refOf(object))} seems to lead to both ${first.spec.name} and ${spec.name}. Register each.`,
      );
  }
}

function pushesOf({ capabilities }: FleetNeeds): string[] {
  return [
    ...(capabilities.includes("local-charts") ? ["the local charts"] : []),
    ...(capabilities.includes("argocd") ? ["the approved revisions"] : []),
  ].map((what) => `push ${what} to ${REGISTRY_HOST}, where they will stay`);
}

function changesTo(management: ExistingCluster, members: Member[], changes: string[]): string[] {
  const labels = members.flatMap(({ object, newLabels }) =>
    Object.entries(newLabels).map(([key, value]) => {
      const old = object.metadata.labels?.[key];
      return `label ${describeRef(refOf(object))} with ${key}=${value}${old === undefined ? "" : ` (now ${old})`}`;
    }),
  );
  return [
    "This run will change these clusters:",
    ...[management, ...members.map(({ cluster }) => cluster)].map(
      ({ name, context, server }) => `  ${name}: context ${context}, at ${new URL(server).origin}`,
    ),
    "It will:",
    ...[...labels, ...changes].map((change) => `  - ${change}`),
    "Afterwards it removes the objects that it made, and restores those that it changed.",
  ];
}
