import type { KubeClient } from "../../clients/kube/client.ts";
import { unlessStatus } from "../../clients/kube/transport.ts";
import { describeRef, type KubeObject, type ObjectRef, refOf } from "../../kube/objects.ts";
import { requirementsOf } from "../../kube/selector.ts";
import { CLUSTER_PROFILE, isProfile, PROFILE } from "../../sveltos/names.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { objectsIn } from "../../util/json.ts";
import { labelPairs } from "../../util/words.ts";
import type { FleetNeeds } from "../provider.ts";

/** Sveltos deploys to Cluster API's clusters too, with no SveltosCluster. */
export async function clusterApiClusters(management: KubeClient, signal: AbortSignal): Promise<KubeObject[]> {
  for (const version of ["v1beta2", "v1beta1"]) {
    const kind = { apiVersion: `cluster.x-k8s.io/${version}`, kind: "Cluster" };
    if (await management.resource(kind)) return (await management.list(kind, signal)).items;
  }
  return [];
}

/** Refuses a run that is likely to reach a registered cluster outside the scenario. Else gives the warnings. */
export function checkBystanders(needs: FleetNeeds, bystanders: KubeObject[]): string[] {
  if (bystanders.length === 0) return [];
  const names = bystanders.map((cluster) => describeRef(refOf(cluster))).join(", ");
  if (needs.capabilities.includes("classification"))
    throw new InputError(`A Classifier labels every registered cluster, and these are not in the scenario: ${names}.`);
  const used = new Set(needs.clusters.flatMap(({ labels }) => labelPairs(labels)));
  const exposed = bystanders.flatMap((cluster) => {
    const shared = labelPairs(cluster.metadata.labels).filter((pair) => used.has(pair));
    return shared.length > 0 ? [`  ${describeRef(refOf(cluster))}: ${shared.join(", ")}`] : [];
  });
  if (exposed.length > 0)
    throw new InputError(
      [
        "These registered clusters are not in the scenario but have its labels, so its profiles could select them:",
        ...exposed,
        "Add them to the scenario, or use labels that they lack.",
      ].join("\n"),
    );
  return [`Also registered, and not watched: ${names}. A selector that matches one of them will deploy there.`];
}

/** A warning for each of the user's own profiles that selects on a label that the run will change. */
export async function profilesSelectingOn(
  management: KubeClient,
  keys: string[],
  signal: AbortSignal,
): Promise<string[]> {
  const listings = await Promise.all(
    [CLUSTER_PROFILE, PROFILE].map((kind) => unlessStatus(403, management.list(kind, signal))),
  );
  return listings
    .flatMap((listing) => listing?.items ?? [])
    .flatMap((profile) => {
      const selectsOn = requirementsOf(valueAt(profile, "spec.clusterSelector")).map(({ key }) => key);
      const affected = keys.filter((key) => selectsOn.includes(key)).join(", ");
      const name = describeRef(refOf(profile));
      return affected ? [`${name} selects on ${affected}, so the new labels may deploy or withdraw its add-ons.`] : [];
    });
}

/** Refuses to write a profile that serves a cluster outside the scenario: its add-ons there would change. */
export async function refuseSharedProfile(management: KubeClient, ref: ObjectRef, own: KubeObject[]): Promise<void> {
  if (!isProfile(ref)) return;
  const served = objectsIn(valueAt(await management.get(ref), "status.matchingClusters"));
  const others = served.filter(
    ({ kind, namespace, name }) =>
      !own.some((it) => it.kind === kind && it.metadata.namespace === namespace && it.metadata.name === name),
  );
  if (others.length > 0)
    throw new InputError(
      `${describeRef(ref)} serves ${others.map(({ namespace, name }) => `${namespace}/${name}`).join(", ")}, ` +
        "outside the scenario, so it was left as it is. Give the scenario's profile another name or selector.",
    );
}
