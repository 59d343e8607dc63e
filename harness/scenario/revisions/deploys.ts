import type { LocalChart } from "../../artifacts/local-chart.ts";
import { suggest } from "../../files/suggest.ts";
import type { Deploys } from "../../plan/plan.ts";
import { detectsDrift, FEATURE_FIELDS, type Feature, specList } from "../../sveltos/profile.ts";
import { referencesOf } from "../../sveltos/references.ts";
import { SVELTOS } from "../../sveltos/version.ts";
import { digestOfJson } from "../../util/digest.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Manifest } from "../manifests/manifests.ts";
import { referenced } from "./embedded-yaml.ts";
import { planReleases } from "./helm-releases.ts";
import { planPolicyObjects } from "./policy-objects.ts";
import type { RevisionPlanner } from "./revision-planner.ts";

/** What a profile and the objects beside it put on a cluster. */
export function planDeploys(
  planner: RevisionPlanner,
  profile: Manifest,
  others: Manifest[],
): { deploys: Deploys; charts: LocalChart[] } {
  const { releases, charts } = planReleases(planner, profile, others);
  const { objects, unlisted } = planPolicyObjects(profile, others);
  const features = featureDigests(profile, others);
  const deploys: Deploys = {
    features,
    releases,
    objects,
    unlisted: unlisted || features.Kustomize !== undefined,
    ...(isManagementOnly(profile) ? { managementOnly: true } : {}),
    dependsOn: prerequisites(planner, profile),
    detectsDrift: detectsDrift(profile.object),
  };
  return { deploys, charts };
}

function isManagementOnly({ object }: Manifest): boolean {
  const entries = Object.values(FEATURE_FIELDS).flatMap((field) => specList(object, field));
  return entries.length > 0 && entries.every(({ deploymentType }) => deploymentType === "Local");
}

function featureDigests({ object: profile }: Manifest, others: Manifest[]): Deploys["features"] {
  const shared = SVELTOS.hashedIntoEveryFeature.map((field) => valueAt(profile, ["spec", field]) ?? null);
  const features: Deploys["features"] = {};
  for (const [feature, field] of Object.entries(FEATURE_FIELDS) as [Feature, string][]) {
    const entries = specList(profile, field);
    if (entries.length === 0) continue;
    const spec = [
      entries,
      shared,
      specList(profile, "validateHealths").filter(({ featureID }) => featureID === feature),
    ];
    const contents = referencesOf(profile)
      .filter((ref) => ref.features.includes(feature))
      .map((ref) => referenced(others, ref)?.object)
      .map((object) => (object ? { ...object, metadata: null } : null));
    // Stored plans have an empty place for each chart, which is no object of the revision.
    const charts = feature === "Helm" ? entries.map(() => null) : [];
    features[feature] = { spec: digestOfJson(spec), whole: digestOfJson([spec, [...charts, ...contents]]) };
  }
  return features;
}

function prerequisites(planner: RevisionPlanner, profile: Manifest): string[] {
  const names = valueAt(profile.object, "spec.dependsOn");
  const rolledOut = [...planner.holdings.current.values()].filter(
    (other) =>
      other.profile.kind === profile.object.kind && other.profile.namespace === profile.object.metadata.namespace,
  );
  return (Array.isArray(names) ? names : []).map((name, index) => {
    const prerequisite = rolledOut.find((other) => other.profile.name === name);
    if (prerequisite) return prerequisite.record;
    const hint = suggest(
      String(name),
      rolledOut.map((other) => other.profile.name),
    );
    throw new InputError(
      `it depends on "${name}", which no earlier step rolls out${hint}`,
      profile.placeOf(["spec", "dependsOn", index]),
    );
  });
}
