import { remoteBaseAmong } from "../../artifacts/source-files.ts";
import type { Problem } from "../../files/problems.ts";
import { unrehearsable } from "../../init/obstacles.ts";
import { prerequisiteNamed } from "../../init/profiles.ts";
import { describeRef } from "../../kube/objects.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import { CLUSTER_PARTS, type ClusterPart } from "../../sveltos/cluster-api.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isClusterKind } from "../../sveltos/names.ts";
import { isTenants } from "../../sveltos/profile.ts";
import type { Reference } from "../../sveltos/references.ts";
import { confinedReferences, resolved } from "../../sveltos/templates.ts";
import { selectsOnVersion, VERSION_LABEL } from "../../sveltos/version-label.ts";
import { InputError } from "../../util/errors.ts";
import { parsePath, valueAt } from "../../util/field-path.ts";
import type { Found } from "../read/objects.ts";
import { NAMES_SVELTOS_API } from "../read/side.ts";
import type { Estate, FoundProfile } from "./estate.ts";
import { readsOf, textOfObject } from "./reads.ts";

/** One side of the change, as one profile sees it. */
export interface Setting {
  estate: Estate;
  /** The clusters that get the profile. */
  audience: ClusterSpec[];
  /** Whether the change is the reason why a reference finds nothing. Then the rollout shows what comes of it. */
  isLostByChange(reference: Reference, cluster: ClusterSpec): boolean;
}

const PART_READ: Record<string, ClusterPart> = {
  InfrastructureProvider: "infrastructure",
  KubeadmControlPlane: "controlPlane",
};
const STATUS = /[."`]status\b/;
const GIT_HAS = /^(ConfigMap|Secret)$/;

/** The first reason why a profile cannot be rehearsed. */
export function obstacleOf(profile: FoundProfile, setting: Setting): InputError | undefined {
  const [problem] = [...specProblems(profile, setting.estate), ...referenceProblems(profile, setting)];
  if (problem) return new InputError(problem.cause, profile.placeOf(problem.path));
  const readsObjects = confinedReferences(profile.object).some(
    ({ kind, path }) => path[1] === "templateResourceRefs" && !GIT_HAS.test(kind),
  );
  for (const found of [profile, ...setting.estate.readBy(profile)]) {
    if (found.problem) return found.problem;
    if (valueAt(found.object, "spec.suspend") === true && isFluxObject(found.object))
      return new InputError(
        "a source is suspended, so only Flux knows what it serves",
        found.placeOf(["spec", "suspend"]),
      );
    const remote = found.files && remoteBaseAmong(found.files);
    if (remote) return new InputError(`${remote} has a remote base, which is not fetched`, profile.placeOf(["spec"]));
    const cause = templateProblem(found, readsObjects, setting.audience) ?? contentProblem(found, profile);
    if (cause) return new InputError(cause, found.placeOf([]));
  }
  return undefined;
}

function specProblems(profile: FoundProfile, estate: Estate): Problem[] {
  const problems = unrehearsable(profile.spec);
  const add = (field: string, cause: string): number => problems.push({ path: parsePath(`spec.${field}`), cause });
  if ([profile.object, ...estate.setsOf(profile)].some(selectsOnVersion))
    add("clusterSelector", `it selects on ${VERSION_LABEL}, and the fleet runs one Kubernetes version`);
  if (isTenants(profile.object))
    problems.push({
      path: ["metadata", "labels"],
      cause: "it deploys with a tenant's rights, and RoleRequests are not rehearsed",
    });
  if (estate.prerequisitesOf(profile).includes(profile)) add("dependsOn", "dependsOn goes in a circle");
  for (const [index, name] of (profile.spec.dependsOn ?? []).entries())
    if (!prerequisiteNamed(name, profile, estate.profiles))
      add(`dependsOn[${index}]`, `its prerequisite ${name} is missing, or is not checked`);
  for (const { url, path, bytes } of profile.remoteFiles ?? [])
    if (!bytes) add("policyRefs", `${url} seems to be ${path}, which the repository lacks on one side of the change`);
  return problems;
}

function referenceProblems(profile: FoundProfile, { estate, audience, isLostByChange }: Setting): Problem[] {
  return confinedReferences(profile.object).flatMap((reference) => {
    const { kind, name, path, optional, directories } = reference;
    if (path[1] === "setRefs")
      return estate.namedBy(reference).length > 0
        ? []
        : { path, cause: `${kind} ${name} is not in the repository, or is not checked` };
    if (isClusterKind(kind)) {
      const isAnother = (cluster: ClusterSpec): boolean => resolved(reference, cluster).name !== cluster.name;
      return audience.some(isAnother) ? { path, cause: "a template reads another cluster than its own" } : [];
    }
    // A ConfigMap that may be absent is taken to be. Git says nothing of whether anything else is there.
    if (optional && kind === "ConfigMap") return [];
    const lacking = audience.find(
      (cluster) => estate.namedBy(reference, cluster).length === 0 && !isLostByChange(reference, cluster),
    );
    if (!lacking) return [];
    const missing = resolved(reference, lacking);
    const fix = directories
      ? `; give its files with --source ${missing.name}=DIRECTORY`
      : GIT_HAS.test(kind)
        ? "; give one in its place with --placeholder"
        : "";
    return { path, cause: `${describeRef(missing)} is not in the repository${fix}` };
  });
}

function templateProblem(found: Found, readsObjects: boolean, audience: ClusterSpec[]): string | undefined {
  const { code, fields, isOpaque } = readsOf(found);
  if (fields.some(([, field]) => field === "status") || ((readsObjects || isOpaque) && STATUS.test(code)))
    return "a template reads an object's status, which only the real management cluster has";
  if (code.includes(VERSION_LABEL))
    return `a template reads ${VERSION_LABEL}, and the fleet runs one Kubernetes version`;
  for (const [root = "", field, key] of fields) {
    const part = PART_READ[root];
    const lacking = part && audience.find((cluster) => cluster.spec?.[CLUSTER_PARTS[part]] && !cluster[part]);
    if (lacking) return `a template reads .${root}, and the fleet's files lack that object for ${lacking.name}`;
    if (root === "Cluster" && field === "spec" && key !== "data" && audience.some(({ kind }) => !kind))
      return "a template reads .Cluster.spec, of which a rehearsed SveltosCluster has only `data`";
  }
  return undefined;
}

function contentProblem(found: Found, profile: FoundProfile): string | undefined {
  const texts =
    found === profile ? (profile.remoteFiles ?? []).map(({ bytes }) => String(bytes)) : [textOfObject(found)];
  if (texts.some((text) => NAMES_SVELTOS_API.test(text)))
    return "it deploys Sveltos's own objects, and what those would deploy in turn is not rehearsed";
  return undefined;
}
