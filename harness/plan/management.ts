import { definitionName, isBuiltIn, schemalessDefinition, versionOf } from "../kube/definitions.ts";
import { groupOf, type KindRef, type KubeObject, kindKey } from "../kube/objects.ts";
import { clusterApiDefinitions } from "../sveltos/cluster-api.ts";
import { FLUX_API, fluxDefinitions, isFluxObject } from "../sveltos/flux.ts";
import { isCluster, SVELTOS_CONFIG_API, SVELTOS_LIB_API } from "../sveltos/names.ts";
import { profileOf, specList } from "../sveltos/profile.ts";
import { referencesOf } from "../sveltos/references.ts";
import { groupBy } from "../util/group-by.ts";
import { objectsIn, stringsIn } from "../util/json.ts";
import { DELIVERIES } from "./delivery.ts";
import type { Plan } from "./plan.ts";

/** Those of its extensions are not installed. */
const SVELTOS_GROUPS = [SVELTOS_CONFIG_API, SVELTOS_LIB_API].map(groupOf);

/** The CRDs that a management cluster of our own making lacks, and that no step installs. */
export function missingDefinitions(plan: Plan): KubeObject[] {
  const all = [
    ...templateDefinitions(plan),
    ...(needsFlux(plan) ? fluxDefinitions() : []),
    ...clusterApiDefinitions([...plan.clusters, ...plan.laterClusters]),
  ];
  return [...new Map(all.map((one) => [one.metadata.name, one])).values()];
}

/** Whether a revision has or reads a Flux source, and the scenario installs no Flux of its own. */
export function needsFlux(plan: Plan): boolean {
  const usesFlux = plan.revisions.some(
    (revision) =>
      revision.objects.some(isFluxObject) || referencesOf(profileOf(revision)).some(({ directories }) => directories),
  );
  return usesFlux && !isInstalledByStep({ apiVersion: FLUX_API, kind: "GitRepository" }, plan);
}

/** For the custom kinds that templates read. */
function templateDefinitions(plan: Plan): KubeObject[] {
  const objects = plan.revisions.flatMap((revision) => revision.objects);
  const delivered = DELIVERIES[plan.delivery].watches.map(({ apiVersion }) => groupOf(apiVersion));
  const read = plan.revisions
    .flatMap((revision) => specList(profileOf(revision), "templateResourceRefs"))
    .flatMap(({ resource }) => objectsIn([resource ?? null]))
    .map(({ apiVersion = "v1", kind }) => ({ apiVersion: String(apiVersion), kind: String(kind) }))
    .filter((kind) => /^[a-z\d-]+(\.[a-z\d-]+)+\/v\w+$/.test(kind.apiVersion) && !isBuiltIn(kind) && !isCluster(kind))
    .filter(({ apiVersion }) => ![...SVELTOS_GROUPS, ...delivered].includes(groupOf(apiVersion)));
  return [...groupBy(read, kindKey)].flatMap(([key, same]) => {
    const [kind] = same as [KindRef];
    const given = objects.filter((object) => kindKey(object) === key);
    const defined = objects.filter((object) => object.kind === "CustomResourceDefinition");
    const isInstalled = isInstalledByStep(kind, plan) || defined.some((one) => stringsIn(one.spec).includes(kind.kind));
    if (given.length === 0 || isInstalled) return [];
    const isClusterScoped = given.every(({ metadata }) => metadata.namespace === undefined);
    return schemalessDefinition(kind, { versions: [...same, ...given].map(versionOf), isClusterScoped });
  });
}

function isInstalledByStep(kind: KindRef, { steps }: Plan): boolean {
  return steps.some((step) => "objects" in step && JSON.stringify(step.objects).includes(`"${definitionName(kind)}"`));
}
