import { isExactVersion } from "../../artifacts/chart-version.ts";
import type { ClusterSpec } from "../../plan/fleet.ts";
import type { PlannedRelease, PlannedStep } from "../../plan/step.ts";
import { specList } from "../../sveltos/profile.ts";
import { hasAction, valueOn } from "../../sveltos/templates.ts";
import { UnplannableError } from "../../util/errors.ts";
import { type JsonObject, sameJson } from "../../util/json.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { CLUSTER_FIELDS, planReleases } from "./helm-releases.ts";
import { type Draft, type RevisionPlanner, readEverywhere } from "./revision-planner.ts";

/** What each cluster must have of the revisions whose releases are named, or versioned, by templates. */
export function templatedReleases(planner: RevisionPlanner): PlannedStep["releases"] {
  const templated = [...planner.holdings.current.values()].filter(({ deploys }) => deploys.releases.some(isTemplated));
  if (templated.length === 0) return undefined;
  const ofCluster = (cluster: ClusterSpec): [string, PlannedRelease[]][] =>
    planner.holdings
      .of(cluster.name)
      .filter((revision) => templated.includes(revision))
      .map(({ id }) => {
        const draft = planner.drafts.get(id) as Draft;
        const { releases } = planReleases(planner, filledFor(cluster, draft), readEverywhere(draft));
        const earlier = planner.steps.at(-1)?.releases?.[cluster.name]?.[id];
        if (earlier && !sameJson(earlier.map(namesOf), releases.map(namesOf)))
          throw new UnplannableError(movedByLabel(cluster), draft.profile.placeOf(["spec", "helmCharts"]));
        return [id, earlier ?? releases];
      });
  return Object.fromEntries(
    [...planner.clusters.values()].map((cluster) => [cluster.name, Object.fromEntries(ofCluster(cluster))]),
  );
}

/** Sveltos's hash has these fields as they are written, and not as they are filled in. */
export function movedByLabel({ name }: ClusterSpec): string {
  return `new labels of "${name}" give a release another name, namespace or version, which Sveltos takes up only at its next deployment`;
}

/** The profile, with its releases named as they are for one cluster. */
function filledFor(cluster: ClusterSpec, { profile, others }: Draft): Manifest {
  const objects = others.map(({ object }) => object);
  const helmCharts = specList(profile.object, "helmCharts").map((entry, index) => {
    const filled = CLUSTER_FIELDS.filter((field) => hasAction(String(entry[field]))).map((field) => {
      const refuse = (cause: string): never => {
        throw new UnplannableError(cause, profile.placeOf(["spec", "helmCharts", index, field]));
      };
      const value =
        valueOn(cluster, String(entry[field]), profile.object, objects)?.trim() ??
        refuse(
          `no plan can say what ${field} is on "${cluster.name}"; its template reads what that cluster lacks, a Secret or a status, or uses a loop or a rare function`,
        );
      if (field === "chartVersion" && !isExactVersion(value, String(entry.repositoryURL)))
        refuse(`on "${cluster.name}" chartVersion is "${value}", which is not one exact version`);
      return [field, value];
    });
    return { ...entry, ...Object.fromEntries(filled) };
  });
  return { ...profile, object: { ...profile.object, spec: { ...(profile.object.spec as JsonObject), helmCharts } } };
}

export function namesOf({ name, namespace, version }: PlannedRelease): string[] {
  return [name, namespace, version];
}

function isTemplated(release: PlannedRelease): boolean {
  return namesOf(release).some(hasAction);
}
