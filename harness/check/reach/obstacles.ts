import { isExactVersion } from "../../artifacts/chart-version.ts";
import type { Problem } from "../../files/problems.ts";
import { prerequisiteNamed } from "../../init/profiles.ts";
import { describeRef } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { FLUX_CHART, isFluxSource, type Reference } from "../../sveltos/references.ts";
import { confinedReferences, hasAction, resolved } from "../../sveltos/templates.ts";
import { selectsOnVersion, VERSION_LABEL } from "../../sveltos/version-label.ts";
import { InputError } from "../../util/errors.ts";
import { parsePath } from "../../util/field-path.ts";
import type { Found } from "../read/objects.ts";
import { NAMES_SVELTOS_API } from "../read/side.ts";
import type { Estate, FoundProfile } from "./estate.ts";
import { readsOf, textOfObject } from "./reads.ts";

/** One side of the change, as one profile sees it. */
export interface Setting {
  estate: Estate;
  /** The clusters that get the profile. */
  audience: ClusterSpec[];
  hasClusterApi: boolean;
  /** Whether the change is the reason why a reference finds nothing. Then the rollout shows what comes of it. */
  isLostByChange(reference: Reference, cluster: ClusterSpec): boolean;
}

const NO_FLUX = "the fleet has no Flux source-controller";
const UNKNOWN_DATA = /\.(InfrastructureProvider|KubeadmControlPlane|Cluster\.(spec|status|metadata\.annotations))\b/;
const CLUSTER_KIND = /\.Cluster\.(kind|apiVersion)\b/;

/** The first reason why a profile cannot be rehearsed. */
export function obstacleOf(profile: FoundProfile, setting: Setting): InputError | undefined {
  const [problem] = [...specProblems(profile, setting.estate), ...referenceProblems(profile, setting)];
  if (problem) return new InputError(problem.cause, profile.placeOf(problem.path));
  for (const found of [profile, ...setting.estate.readBy(profile)]) {
    if (found.problem) return found.problem;
    const cause = contentProblem(found, found !== profile, setting.hasClusterApi);
    if (cause) return new InputError(cause, found.placeOf([]));
  }
  return undefined;
}

function specProblems(profile: FoundProfile, estate: Estate): Problem[] {
  const { spec } = profile;
  const problems: Problem[] = [];
  const add = (field: string, cause: string): number => problems.push({ path: parsePath(`spec.${field}`), cause });
  if (spec.setRefs?.length) add("setRefs", "a ClusterSet or Set picks its clusters at run time");
  if (spec.syncMode === "DryRun") add("syncMode", "DryRun deploys nothing");
  if (selectsOnVersion(profile.object))
    add("clusterSelector", `it selects on ${VERSION_LABEL}, and the fleet runs one Kubernetes version`);
  if (estate.prerequisitesOf(profile).includes(profile)) add("dependsOn", "dependsOn goes in a circle");
  for (const [index, name] of (spec.dependsOn ?? []).entries())
    if (!prerequisiteNamed(name, profile, estate.profiles))
      add(`dependsOn[${index}]`, `its prerequisite ${name} is missing, or is not checked`);
  for (const [index, { remoteURL }] of (spec.policyRefs ?? []).entries())
    if (remoteURL) add(`policyRefs[${index}].remoteURL`, "no lock can pin what Sveltos fetches itself");
  for (const [index, chart] of (spec.helmCharts ?? []).entries()) {
    const at = `helmCharts[${index}]`;
    const { repositoryURL, chartName = "", chartVersion = "" } = chart;
    if (FLUX_CHART.test(repositoryURL)) add(`${at}.repositoryURL`, NO_FLUX);
    if (hasAction(`${repositoryURL}${chartName}`)) add(at, "a template chooses the chart");
    const isUninstall = chart.helmChartAction === "Uninstall";
    if (!isUninstall && !hasAction(chartVersion) && !isExactVersion(chartVersion, repositoryURL))
      add(`${at}.chartVersion`, `"${chartVersion}" is not one exact version`);
    for (const field of ["signatureVerification", "provenanceVerification"] as const)
      if (chart[field]) add(`${at}.${field}`, "charts are served from a mirror that has no signatures");
  }
  return problems;
}

function referenceProblems(profile: FoundProfile, { estate, audience, isLostByChange }: Setting): Problem[] {
  return confinedReferences(profile.object).flatMap((reference) => {
    const { kind, path, optional } = reference;
    if (isFluxSource(kind)) return { path, cause: `${NO_FLUX} to serve a ${kind}` };
    if (kind !== "ConfigMap" && kind !== "Secret")
      return { path, cause: `a template reads a ${kind}, which only the real management cluster has` };
    // A ConfigMap that may be absent is taken to be. Git says nothing of whether a Secret is there.
    if (optional && kind === "ConfigMap") return [];
    const lacking = audience.find(
      (cluster) => estate.namedBy(reference, cluster).length === 0 && !isLostByChange(reference, cluster),
    );
    if (!lacking) return [];
    const missing = describeRef(resolved(reference, lacking));
    return { path, cause: `${missing} is not in the repository; give one in its place with --placeholder` };
  });
}

function contentProblem(found: Found, isContent: boolean, hasClusterApi: boolean): string | undefined {
  const { code } = readsOf(found);
  const [unknown] = UNKNOWN_DATA.exec(code) ?? (hasClusterApi ? CLUSTER_KIND.exec(code) : null) ?? [];
  if (unknown) return `a template reads ${unknown}, and a rehearsed cluster has only its name, namespace and labels`;
  if (code.includes(VERSION_LABEL))
    return `a template reads ${VERSION_LABEL}, and the fleet runs one Kubernetes version`;
  if (isContent && NAMES_SVELTOS_API.test(textOfObject(found)))
    return "it deploys Sveltos's own objects, and what those would deploy in turn is not rehearsed";
  return undefined;
}
