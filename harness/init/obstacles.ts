import type { Problem } from "../files/problems.ts";
import { suggest } from "../files/suggest.ts";
import { inputErrorOf } from "../files/validate.ts";
import { describeRef, groupOf, refOf } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { POLICY_SECRET_TYPE, SVELTOS_CONFIG_API } from "../sveltos/names.ts";
import { FLUX_CHART, isFluxSource, type Reference } from "../sveltos/references.ts";
import { selects } from "../sveltos/selection.ts";
import { confinedReferences, resolved } from "../sveltos/templates.ts";
import { describePlace, InputError } from "../util/errors.ts";
import { parsePath } from "../util/field-path.ts";
import { hasSelector } from "./fleet.ts";
import { type Profile, type ProfileFile, prerequisiteNamed, rootsOf, withPrerequisites } from "./profiles.ts";
import { objectFor, objectsUnder } from "./references.ts";
import { actionsOf } from "./templates.ts";

const NO_FLUX = "the fleet has no Flux source-controller";
const SVELTOS_OBJECT = new RegExp(`^apiVersion: *["']?${groupOf(SVELTOS_CONFIG_API)}/`, "m");
const CLUSTER_API_DATA =
  /\.(InfrastructureProvider|KubeadmControlPlane|Cluster\.spec\.(clusterNetwork|controlPlaneEndpoint|topology|infrastructureRef))\b/;

/** Lists, in one error, all that the profiles need and a scenario's fleet would lack. */
export function refuseObstacles(file: ProfileFile, clusters: ClusterSpec[]): void {
  const errors = [
    ...file.profiles.map((profile) => ({
      manifest: profile as Manifest,
      problems: [
        ...specProblems(profile, file),
        ...referenceProblems(profile, file, clusters),
        ...templateProblems(profile),
        ...managementProblems(profile, file, clusters),
      ],
    })),
    ...file.others.map((manifest) => ({ manifest, problems: templateProblems(manifest) })),
  ].flatMap(({ manifest, problems }) => (problems.length > 0 ? [inputErrorOf(problems, manifest)] : []));
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join("\n"));
}

/** The clusters that get a profile, by its own choice or as another's prerequisite. */
export function audienceOf<C extends ClusterSpec>(profile: Profile, profiles: Profile[], clusters: C[]): C[] {
  const choosers = profiles.filter((other) => withPrerequisites(other, profiles).includes(profile));
  return clusters.filter((cluster) => choosers.some(({ object }) => selects(object, cluster)));
}

function specProblems(profile: Profile, { profiles }: ProfileFile): Problem[] {
  const { spec } = profile;
  const problems: Problem[] = [];
  const add = (field: string, cause: string): number => problems.push({ path: parsePath(field), cause });
  const names = profiles.map(({ name }) => name);
  if (spec.setRefs?.length) {
    add(
      "spec.setRefs",
      "a ClusterSet or Set picks its clusters at run time, so no plan can name them; use its selector here",
    );
  } else if (!hasSelector(profile) && !spec.clusterRefs?.length && rootsOf(profiles).includes(profile)) {
    add(
      "spec",
      "it selects no cluster; add a clusterSelector or clusterRefs, or add a profile that depends on it to this file",
    );
  }
  if (spec.syncMode === "DryRun")
    add("spec.syncMode", "DryRun deploys nothing, so there is nothing to prove; use Continuous");
  for (const [index, name] of (spec.dependsOn ?? []).entries()) {
    if (prerequisiteNamed(name, profile, profiles)) continue;
    const cause = `the ${profile.object.kind} ${name} is missing${suggest(name, names)}`;
    add(`spec.dependsOn[${index}]`, `${cause}; add it to this file, after a line with ---`);
  }
  for (const [index, chart] of (spec.helmCharts ?? []).entries()) {
    const at = `spec.helmCharts[${index}]`;
    if (FLUX_CHART.test(chart.repositoryURL)) {
      add(`${at}.repositoryURL`, `${NO_FLUX}; name a Helm repository or an OCI registry`);
    }
    for (const field of ["signatureVerification", "provenanceVerification"] as const) {
      if (chart[field]) add(`${at}.${field}`, "charts are served from a mirror that has no signatures; remove this");
    }
  }
  for (const [index, { remoteURL }] of (spec.policyRefs ?? []).entries()) {
    const cause = "no lock can pin what Sveltos fetches itself; put the content in a ConfigMap";
    if (remoteURL) add(`spec.policyRefs[${index}].remoteURL`, cause);
  }
  return problems;
}

function referenceProblems(profile: Profile, file: ProfileFile, clusters: ClusterSpec[]): Problem[] {
  const audience = audienceOf(profile, file.profiles, clusters);
  return confinedReferences(profile.object).flatMap((reference) => {
    const [cause] = audience.flatMap((cluster) => referenceProblem(reference, cluster, file.others) ?? []);
    return cause ? [{ path: reference.path, cause }] : [];
  });
}

function referenceProblem(reference: Reference, cluster: ClusterSpec, others: Manifest[]): string | undefined {
  const { kind, name, namespace, path } = resolved(reference, cluster);
  const isContent = path.length === 3 && (path[1] === "policyRefs" || path[1] === "kustomizationRefs");
  const found = objectFor(reference, cluster, others);
  if (found) {
    const wrongType = isContent && kind === "Secret" && found.object.type !== POLICY_SECRET_TYPE;
    return wrongType ? `Sveltos reads this Secret only if its type is ${POLICY_SECRET_TYPE}` : undefined;
  }
  if (reference.optional || (kind === "SveltosCluster" && name === cluster.name)) return undefined;
  if (isContent && isFluxSource(kind)) return `${NO_FLUX} to serve a ${kind}; put the content in a ConfigMap`;
  if (kind === "Cluster") return "this is a Cluster API object, and the fleet's clusters are SveltosClusters";
  const wanted = describeRef({ kind, namespace, name });
  const namesake = others.find(({ object }) => object.kind === kind && object.metadata.name === name);
  if (namesake) {
    return `${wanted} is missing; ${describePlace(namesake.placeOf([]))} has ${describeRef(refOf(namesake.object))} instead`;
  }
  if (kind !== "ConfigMap" && kind !== "Secret")
    return `${wanted} is missing from the management cluster; add it to this file`;
  const command = `kubectl get ${kind.toLowerCase()} ${name} -n ${namespace} -o yaml`;
  const exact = reference.name === name && reference.namespace === namespace && !`${name}${namespace}`.includes("{{");
  return `${wanted} is missing; add it to this file, after a line with ---${exact ? ` (${command})` : ""}`;
}

/** Sveltos's own kinds are served by the management cluster alone. */
function managementProblems(profile: Profile, file: ProfileFile, clusters: ClusterSpec[]): Problem[] {
  const [cluster] = audienceOf(profile, file.profiles, clusters);
  return (profile.spec.policyRefs ?? []).flatMap(({ deploymentType }, index) => {
    const holders = cluster ? objectsUnder(["policyRefs", index], profile, cluster, file.others) : [];
    const deploysProfiles = holders.flatMap(entriesOf).some(({ text }) => SVELTOS_OBJECT.test(text));
    const cause =
      "it deploys Sveltos profiles, so it must select the management cluster, which a scenario's fleet does not " +
      "register; run init on the profiles that it generates";
    return deploysProfiles && deploymentType !== "Local" ? [{ path: ["spec", "policyRefs", index], cause }] : [];
  });
}

function templateProblems(manifest: Manifest): Problem[] {
  const path = [groupOf(manifest.object.apiVersion) ? "spec" : "data"];
  const actions = actionsOf(manifest).join("\n");
  const [clusterApi] = CLUSTER_API_DATA.exec(actions) ?? [];
  if (clusterApi) return [{ path, cause: `a template reads ${clusterApi}, which only Cluster API's clusters have` }];
  if (!actions.includes(".Cluster.metadata.annotations")) return [];
  return [{ path, cause: "a template reads the cluster's annotations, and a scenario's clusters have only labels" }];
}
