import type { Problem } from "../files/problems.ts";
import { suggest } from "../files/suggest.ts";
import { inputErrorOf } from "../files/validate.ts";
import { describeRef, refOf } from "../kube/objects.ts";
import type { ClusterSpec } from "../plan/fleet.ts";
import type { Manifest } from "../scenario/manifests/manifests.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import { clusterKindOf } from "../sveltos/cluster.ts";
import { POLICY_SECRET_TYPE } from "../sveltos/names.ts";
import type { ProfileSpec } from "../sveltos/profile-schema.ts";
import type { Reference } from "../sveltos/references.ts";
import { capacityOf, setsOf } from "../sveltos/sets.ts";
import { confinedReferences, resolved } from "../sveltos/templates.ts";
import { CHECK_LISTS } from "../sveltos/versions.ts";
import { describePlace, InputError } from "../util/errors.ts";
import { parsePath } from "../util/field-path.ts";
import { hasSelector, reachOf } from "./fleet.ts";
import { type ChartDirectory, directoryFor, SIGNATURE_FIELDS } from "./local-charts.ts";
import { type Profile, type ProfileFile, prerequisiteNamed, rootsOf, withPrerequisites } from "./profiles.ts";
import { objectFor, objectsUnder } from "./references.ts";

const SVELTOS_OBJECT = /^\s*apiVersion: *["']?\w+\.projectsveltos\.io\//m;
const UNSIGNED = Object.fromEntries(SIGNATURE_FIELDS.map((field) => [field, undefined]));

/** Lists, in one error, all that the profiles need and a scenario's fleet would lack. */
export function refuseObstacles(file: ProfileFile, clusters: ClusterSpec[], directories: ChartDirectory[]): void {
  const errors = file.profiles.flatMap((profile) => {
    const helmCharts = profile.spec.helmCharts?.map((entry) =>
      directoryFor(entry, directories) ? { ...entry, ...UNSIGNED } : entry,
    );
    const problems = [
      ...unrehearsable({ ...profile.spec, helmCharts }),
      ...specProblems(profile, file),
      ...referenceProblems(profile, file, clusters),
    ];
    return problems.length > 0 ? [inputErrorOf(problems, profile).message] : [];
  });
  if (errors.length > 0) throw new InputError(errors.join("\n"));
}

/** What no fleet of ours can prove of a profile. */
export function unrehearsable(spec: ProfileSpec): Problem[] {
  const { syncMode, helmCharts = [] } = spec;
  const jobs = CHECK_LISTS.flatMap((list) =>
    (spec[list] ?? []).flatMap(({ jobCheck }, index) =>
      jobCheck
        ? { path: ["spec", list, index, "jobCheck"], cause: "only Sveltos's Enterprise build runs a jobCheck" }
        : [],
    ),
  );
  const dryRun = { path: ["spec", "syncMode"], cause: "DryRun deploys nothing, so there is nothing to prove" };
  const signed = helmCharts.flatMap((chart, index) =>
    SIGNATURE_FIELDS.filter((field) => chart[field]).map((field) => ({
      path: ["spec", "helmCharts", index, field],
      cause: "charts are served from a mirror that has no signatures",
    })),
  );
  return [...(syncMode === "DryRun" ? [dryRun] : []), ...signed, ...jobs];
}

/** The clusters that get a profile, by its own choice or as another's prerequisite. */
export function audienceOf<C extends ClusterSpec>(
  profile: Profile,
  { profiles, others }: ProfileFile,
  clusters: C[],
): C[] {
  const choosers = profiles.filter((other) => withPrerequisites(other, profiles).includes(profile));
  const reached = choosers.flatMap((chooser) => reachOf(chooser, others, clusters));
  return clusters.filter((cluster) => reached.includes(cluster));
}

/** Only the management cluster serves Sveltos's own kinds, so a cluster that is to get such objects must be that one. */
export function managementClusters(file: ProfileFile, clusters: ClusterSpec[]): ClusterSpec[] {
  return file.profiles.flatMap((profile) =>
    audienceOf(profile, file, clusters).filter((cluster) =>
      (profile.spec.policyRefs ?? []).some(({ deploymentType }, index) => {
        const texts = objectsUnder(["policyRefs", index], profile, cluster, file.others).flatMap(entriesOf);
        return deploymentType !== "Local" && texts.some(({ text }) => SVELTOS_OBJECT.test(text));
      }),
    ),
  );
}

function specProblems(profile: Profile, { profiles }: ProfileFile): Problem[] {
  const { spec } = profile;
  const problems: Problem[] = [];
  const add = (field: string, cause: string): number => problems.push({ path: parsePath(field), cause });
  const names = profiles.map(({ name }) => name);
  if (
    !hasSelector(profile) &&
    !spec.clusterRefs?.length &&
    !spec.setRefs?.length &&
    rootsOf(profiles).includes(profile)
  ) {
    add(
      "spec",
      "it selects no cluster; add a clusterSelector or clusterRefs, or add a profile that depends on it to this file",
    );
  }
  for (const [index, name] of (spec.dependsOn ?? []).entries()) {
    if (prerequisiteNamed(name, profile, profiles)) continue;
    const cause = `the ${profile.object.kind} ${name} is missing${suggest(name, names)}`;
    add(`spec.dependsOn[${index}]`, `${cause}; add it to this file, after a line with ---`);
  }
  return problems;
}

function referenceProblems(profile: Profile, file: ProfileFile, clusters: ClusterSpec[]): Problem[] {
  const audience = audienceOf(profile, file, clusters);
  const sets = setsOf(
    profile.object,
    file.others.map(({ object }) => object),
  );
  return confinedReferences(profile.object).flatMap((reference) => {
    const { kind, name, path } = reference;
    if (path[1] === "setRefs") {
      const set = sets.find(({ metadata }) => metadata.name === name);
      if (!set) return [{ path, cause: `the ${kind} ${name} is missing; add it to this file, after a line with ---` }];
      return capacityOf(set) > 0
        ? []
        : [{ path, cause: `the ${kind} ${name} has no maxReplicas, so it picks no cluster` }];
    }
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
  if (reference.optional || (kind === clusterKindOf(cluster).kind && name === cluster.name)) return undefined;
  const wanted = describeRef({ kind, namespace, name });
  if (reference.directories)
    return `${wanted} is missing; add it to this file, or give its files with --source ${name}=DIRECTORY`;
  const namesake = others.find(({ object }) => object.kind === kind && object.metadata.name === name);
  if (namesake) {
    return `${wanted} is missing; ${describePlace(namesake.placeOf([]))} has ${describeRef(refOf(namesake.object))} instead`;
  }
  if (kind !== "ConfigMap" && kind !== "Secret")
    return `${wanted} is missing from the management cluster; add it to this file`;
  const command = `kubectl get ${kind.toLowerCase()} ${name} -n ${namespace} -o yaml`;
  const exact = reference.name === name && reference.namespace === namespace && !`${name}${namespace}`.includes("{{");
  return `${wanted} is missing; add it to this file, after a line with ---${exact ? ` (${command})` : ""}, or give a --placeholder`;
}
